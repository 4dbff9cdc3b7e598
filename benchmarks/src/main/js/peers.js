// Bundles each peer's validators of a toolset's inputs as target/peers/<toolset>.<peer>.js, with an export for each tool.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { buildSync } from 'esbuild';
import { zodSource } from './zod-source.js';

/** @typedef {{name: string, inputSchema: object}} Tool */

const uuid = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const OPTIONS = { strictTypes: false };

/** @type {(tools: Tool[], valueOf: (schema: object) => string) => string} */
const exportEach = (tools, valueOf) =>
  tools.map((tool) => `export const ${tool.name} = ${valueOf(tool.inputSchema)};`).join('\n');

/** @type {(library: string, tools: Tool[]) => string} */
const zod = (library, tools) => `
  import * as z from '${library}';
  const accepting = (schema) => (input) => schema.safeParse(input).success;
  ${exportEach(tools, (schema) => `accepting(${zodSource(schema)})`)}`;

/** @type {Record<string, (tools: Tool[]) => string>} */
const sources = {
  'zod': (tools) => zod('zod', tools),
  'zod-mini': (tools) => zod('zod/mini', tools),
  'ajv': (tools) => `
    import Ajv from 'ajv/dist/2020.js';
    const ajv = new Ajv(${JSON.stringify(OPTIONS)}).addFormat('uuid', ${uuid});
    ${exportEach(tools, (schema) => `ajv.compile(${JSON.stringify(schema)})`)}`,
  'ajv-standalone'(tools) {
    const ajv = new Ajv({ ...OPTIONS, formats: { uuid }, code: { source: true, esm: true } });
    tools.forEach((tool) => ajv.addSchema(tool.inputSchema, tool.name));
    return standaloneCode(ajv);
  },
};

for (const toolset of ['zero-slop', 'tradescript']) {
  const contract = readFileSync(`target/script-handlers/${toolset}.tools.json`, 'utf8');
  const { tools } = JSON.parse(contract, (key, value) => (key === 'description' ? undefined : value));
  for (const [peer, source] of Object.entries(sources)) {
    const stdin = { contents: source(tools), resolveDir: '.' };
    buildSync({ stdin, outfile: `target/peers/${toolset}.${peer}.js`, bundle: true, minify: true, format: 'esm' });
  }
}
