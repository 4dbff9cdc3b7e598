// The exports of terminal.js, which TeaVM compiles from TerminalPage.java.

/** The spec's `Access`. Whatever is not granted is denied. */
export interface Access {
  read?: boolean;
  write?: boolean | { families: Record<string, boolean> };
  trade?: boolean;
}

export interface Adapter {
  readonly agentic: object;
  readonly agenticAccess: Access;
}

export interface Attachment {
  exposeWebMcp(options?: { replaceExisting?: boolean }): Promise<{ close(): void } | undefined>;
  detach(): void;
}

export function mountTerminal(): Adapter;

export function attachTradeScriptSession(
  agentic: Adapter['agentic'],
  options: { sessionId: string; title?: string; access?: Access },
): Attachment;
