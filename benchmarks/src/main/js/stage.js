// The page's half of the benchmarks. A tab holds one contender of ours, and at most one peer.

/** @typedef {(input: unknown) => Promise<any> | boolean} Way A way to have one input validated or answered. */

const host = document.modelContext;
const { signal } = new AbortController();

/** What EchoTools does in Java. */
const handlers = {
  zero_slop_edit: ({ text }) => ({
    text: text.slice(0, 60),
    status: 'already_clear',
    before: { score: 12.5, words: 12 },
    after: { score: 12.5, words: 12 },
    scoreChange: 0,
    factsPreserved: true,
    passedFinalChecks: false,
    modelRequests: 0,
    scorerVersion: '1',
    note: 'Nothing was changed.',
  }),
  tradescript_batch: () => ({}),
  tradescript_subscribe: () => ({}),
  stock_count: ({ lines }) => lines.length,
};

/** What was passed to the browser, so that a tool can be called without it. */
const registered = new Map();
const registerTool = host.registerTool.bind(host);
host.registerTool = (tool, options) => {
  registered.set(tool.name, tool);
  return registerTool(tool, options);
};

/** @type {() => Promise<unknown>} */
let handOff;
/** @type {Record<string, (input: unknown) => boolean>} */
let peer;

/**
 * @param {string} loader
 * @param {string[]} scripted the tools that get a JavaScript handler
 */
export async function expose(loader, scripted) {
  const module = await import(loader);
  const options = {
    handlers: Object.fromEntries(scripted.map((name) => [name, handlers[name]])),
    bound: loader.includes('tradescript') ? { sessionId: 'benchmark' } : undefined,
    replaceExisting: true,
  };
  handOff = () => module.expose(options);
  await handOff();
}

/** @param {string} url a module that peers.js wrote */
export async function loadPeer(url) {
  peer = await import(url);
}

/** @type {Record<string, (name: string) => Promise<Way>>} */
const ways = {
  async browser(name) {
    const tool = (await host.getTools()).find((candidate) => candidate.name === name);
    return async (input) => JSON.parse(await host.executeTool(tool, input));
  },
  /** The same descriptor and handler under another name, with nothing of ours in between. */
  async bare(name) {
    const bare = { ...registered.get(name), name: name.toUpperCase(), execute: async (input) => handlers[name](input) };
    if (!registered.has(bare.name)) await host.registerTool(bare);
    return ways.browser(bare.name);
  },
  async direct(name) {
    const { execute } = registered.get(name);
    return (input) => execute(input, { signal });
  },
  peer: async (name) => peer[name],
};

/** @type {(way: string, tool: string, text: string) => Promise<any>} */
export const answer = async (way, tool, text) => (await ways[way](tool))(JSON.parse(text));

/** @type {(way: string, tool: string, text: string) => Promise<boolean>} */
export async function accepts(way, tool, text) {
  const reply = await answer(way, tool, text);
  return reply !== false && reply.error?.code !== 'invalid_input';
}

/**
 * Gives the nanoseconds that a call takes, and throws unless each succeeds.
 * @type {(way: string, tool: string, text: string, calls: number) => Promise<number>}
 */
export async function time(way, tool, text, calls) {
  const call = await ways[way](tool);
  const input = JSON.parse(text);
  const start = performance.now();
  for (let i = 0; i < calls; i++) {
    const pending = call(input);
    if (pending === true) continue; // A peer answers at once, and should not pay for an await.
    const reply = await pending;
    if (reply === false || reply.error) throw new Error(`${tool} failed: ${JSON.stringify(reply)}`);
  }
  return ((performance.now() - start) * 1e6) / calls;
}

/**
 * Makes ten calls before each handoff.
 * @type {(tool: string, text: string, handoffs: number) => Promise<void>}
 */
export async function wear(tool, text, handoffs) {
  for (let i = 0; i < handoffs; i++) {
    await time('browser', tool, text, 10);
    await handOff();
  }
}
