// Generated. Change the spec, not this file.

import type { expose, tools } from "./shop.js";

/** Calls a tool once, and resolves to its envelope. It rejects with the signal's reason if that aborts. */
export function call<N extends expose.ToolName>(name: N, ...rest: Arguments<N>): Promise<Reply<N>>;

/** The input may be left out where nothing in it is required. */
export type Arguments<N extends expose.ToolName> = {} extends tools[N]["input"]
  ? [input?: tools[N]["input"], options?: Options]
  : [input: tools[N]["input"], options?: Options];

export interface Options {
  signal?: AbortSignal;
}

export type Reply<N extends expose.ToolName> =
  | { ok: true; result: tools[N]["result"] }
  | { ok: false; error: tools[N]["error"] | BuiltInError };

/** What any call can end in. */
export type BuiltInError =
  | { code: "invalid_input"; message: string; details: { violations: expose.Violation[] } }
  | { code: "input_too_large"; message: string }
  | { code: "invalid_result"; message: string }
  | { code: "internal_error"; message: string }
  | { code: "cancelled"; message: string }
  | { code: "deadline_exceeded"; message: string }
  | { code: "busy"; message: string }
  | { code: "confirmation_declined"; message: string }
  | { code: "browser_upgrade_required"; message: string }
  | { code: "revoked"; message: string }
  | { code: "outcome_unknown"; message: string }
  | { code: "unavailable"; message: string }
  | { code: "forbidden"; message: string };
