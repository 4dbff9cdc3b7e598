// Test doubles of the hosts that cannot be run here, made from their documents and bug reports.

function install(host, tools) {
  Object.defineProperty(document, 'modelContext', { value: host, configurable: true });
  return tools;
}

/** Frozen, with nothing but registerTool. It removes nothing, and passes no second argument. */
export function frozen() {
  const tools = new Map();
  return install(Object.freeze({ registerTool: (tool) => void tools.set(tool.name, tool) }), tools);
}

/**
 * Chrome 159, which keeps outputSchema.
 * @param {(tool: object) => unknown} registered what a registration waits for, and fails with
 */
export function chrome159(registered = () => {}) {
  const tools = new Map();
  return install({
    async registerTool(tool, { signal }) {
      if (tools.has(tool.name)) throw new DOMException('Duplicate tool name', 'InvalidStateError');
      tools.set(tool.name, tool);
      signal.addEventListener('abort', () => tools.delete(tool.name));
      await registered(tool);
      signal.throwIfAborted();
    },
    getTools: async () => [...tools.values()],
    async executeTool(tool, input = {}, { signal = new AbortController().signal } = {}) {
      if (typeof input !== 'object') throw new TypeError('The input must be an object');
      return JSON.stringify(await tools.get(tool.name).execute(structuredClone(input), { signal }));
    },
  }, tools);
}

/** Chrome 160, with waitForToolsUntil, and tool objects that neither spread nor stringify. */
export function chrome160(waitForToolsUntil) {
  class RegisteredTool {
    #tool;
    constructor(tool) { this.#tool = tool; }
    get name() { return this.#tool.name; }
    get title() { return this.#tool.title ?? null; }
    get inputSchema() { return this.#tool.inputSchema; }
  }
  const tools = chrome159();
  const { executeTool } = document.modelContext;
  Object.assign(document.modelContext, {
    waitForToolsUntil,
    getTools: async () => [...tools.values()].map((tool) => new RegisteredTool(tool)),
    async executeTool(tool, input = {}, options = {}) {
      if (!(tool instanceof RegisteredTool)) throw new TypeError('That is not a RegisteredTool');
      return executeTool(tool, input, options);
    },
  });
  return tools;
}
