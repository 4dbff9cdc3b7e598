package dev.webmcp4j.runtime;

import java.util.Objects;
import java.util.function.Function;

/**
 * What a handler answers: a result, or one of the errors that its tool lists.
 *
 * @param <R> the tool's result
 * @param <E> the tool's errors
 */
public sealed interface Outcome<R, E extends ToolError> {
    /** The call worked. */
    static <R, E extends ToolError> Outcome<R, E> success(R result) {
        return new Success<>(result);
    }

    /** The call failed in a way that the agent should hear about. */
    static <R, E extends ToolError> Outcome<R, E> failure(E error) {
        return new Failure<>(error);
    }

    /** Returns what the first function makes of a result, or the second of an error. */
    default <T> T fold(Function<? super R, ? extends T> ofResult, Function<? super E, ? extends T> ofError) {
        return this instanceof Success<R, E> success
                ? ofResult.apply(success.result())
                : ofError.apply(((Failure<R, E>) this).error());
    }

    /** An outcome with a result. */
    record Success<R, E extends ToolError>(R result) implements Outcome<R, E> {
        public Success {
            Objects.requireNonNull(result, "result");
        }
    }

    /** An outcome with an error. */
    record Failure<R, E extends ToolError>(E error) implements Outcome<R, E> {
        public Failure {
            Objects.requireNonNull(error, "error");
        }
    }
}
