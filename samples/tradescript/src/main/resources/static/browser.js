// Starts the terminal, and gives the page's own scripts what they need to attach a session to it.
import { mountTerminal } from './terminal.js';

export { attachTradeScriptSession } from './terminal.js';
export const tradeScriptAdapter = mountTerminal();

// For scripts, and the console, that import only attachTradeScriptSession.
Object.assign(globalThis, { tradeScriptAdapter });
