package dev.webmcp4j.runtime;

/**
 * Does the work of one tool. It may block, in a page as on a server.
 *
 * @param <I> the tool's input
 * @param <R> its result
 * @param <E> its errors
 */
@FunctionalInterface
public interface ToolHandler<I, R, E extends ToolError> {
    /**
     * Handles one call.
     *
     * @param input valid, with its defaults filled in
     * @throws Exception which is logged; the agent learns only that the call failed
     */
    Outcome<R, E> handle(I input, ToolContext context) throws Exception;
}
