package dev.webmcp4j.browser;

import dev.webmcp4j.runtime.Confirmation;

/** Asks the visitor in the site's own way, in place of the built-in dialog. */
@FunctionalInterface
public interface Confirmer {
    /**
     * Asks, and returns whether the visitor agreed. It runs as a coroutine, so it may {@linkplain Coroutines#await wait}.
     *
     * @param tool the name of the tool that asks
     * @param signal aborts when the call ends, and the question should be taken away
     * @throws Exception which is logged, and counts as no
     */
    boolean confirm(String tool, Confirmation question, AbortSignal signal) throws Exception;
}
