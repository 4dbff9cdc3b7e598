package dev.webmcp4j.testkit;

import dev.webmcp4j.runtime.Codec;
import dev.webmcp4j.runtime.ToolError;
import org.jspecify.annotations.Nullable;

/**
 * What a tool answered, in its own Java types.
 *
 * @param <R> the tool's result
 * @param <E> the tool's errors
 */
public final class TypedReply<R, E extends ToolError> {
    private final Reply reply;
    private final Codec<R> result;
    private final @Nullable E returnedError;

    TypedReply(Reply reply, Codec<R> result, @Nullable E returnedError) {
        this.reply = reply;
        this.result = result;
        this.returnedError = returnedError;
    }

    /**
     * The result, as the agent received it.
     *
     * @throws AssertionError if the call failed
     */
    public R result() {
        return result.decode(reply.result());
    }

    /**
     * The error that the handler returned.
     *
     * @throws AssertionError if the agent received anything else, such as {@code invalid_input}
     */
    public E error() {
        if (returnedError == null || !returnedError.code().equals(errorCode())) {
            throw new AssertionError("Expected an error of the handler's own, but the reply was: " + reply.text());
        }
        return returnedError;
    }

    /**
     * The code that the agent received, whether from the handler or from the runtime.
     *
     * @throws AssertionError if the call succeeded
     */
    public String errorCode() {
        return reply.errorCode();
    }

    /** The reply as JSON. */
    public Reply untyped() {
        return reply;
    }

    @Override
    public String toString() {
        return reply.text();
    }
}
