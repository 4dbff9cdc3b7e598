// The exports of terminal.js, which TeaVM compiles from TerminalPage.java. Scripts import them through browser.js.

/** What an agent may do. Whatever is not granted is denied. */
export interface Access {
  read?: boolean;
  /** Every family, none, or the ones named, by the `familyId`s that `tradescript_list_controls` gives. */
  write?: boolean | { families: Record<string, boolean> };
  trade?: boolean;
}

export interface AttachOptions {
  sessionId: string;
  title?: string;
  /** Read-only, if left out. */
  access?: Access;
}

export interface Adapter {
  /** What sessions attach to. */
  readonly agentic: object;
  /** The most that any session can be granted. */
  readonly agenticAccess: Access;
}

/** One session, whose access never changes. */
export interface Attachment {
  /**
   * Registers the six tools, or resolves to undefined where WebMCP cannot be used. It rejects once the session is
   * detached, and with a `code` of `already_exposed`, `retired` or `registration_failed`.
   */
  exposeWebMcp(options?: { replaceExisting?: boolean }): Promise<Exposed | undefined>;
  /** Closes the session's tools, if it still holds them, and ends its subscriptions. */
  detach(): void;
}

export interface Exposed {
  /** Removes the tools and retires their names until reload, unless they have been handed over. */
  close(): void;
}

export function mountTerminal(): Adapter;

/** Throws if the options are invalid, or the `sessionId` is in use. Nothing is registered until it is exposed. */
export function attachTradeScriptSession(agentic: Adapter['agentic'], options: AttachOptions): Attachment;
