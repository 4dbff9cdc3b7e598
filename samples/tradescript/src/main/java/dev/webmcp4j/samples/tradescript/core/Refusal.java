package dev.webmcp4j.samples.tradescript.core;

import dev.webmcp4j.runtime.ToolError;
import java.util.Optional;

/** A typed "no". Whoever throws it has changed nothing. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient ToolError error;

    public Refusal(ToolError error) {
        super(error.message());
        this.error = error;
    }

    public static void throwIfPresent(Optional<? extends ToolError> error) {
        if (error.isPresent()) {
            throw new Refusal(error.get());
        }
    }

    /** One of the spec's generated error records. */
    public ToolError error() {
        return error;
    }
}
