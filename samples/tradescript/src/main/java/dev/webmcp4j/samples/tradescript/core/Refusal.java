package dev.webmcp4j.samples.tradescript.core;

import dev.webmcp4j.runtime.ToolError;
import dev.webmcp4j.runtime.Violation;
import dev.webmcp4j.samples.tradescript.api.InvalidInput;
import java.util.List;
import java.util.Optional;

/** A typed "no". Whoever throws it has changed nothing. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient ToolError error;

    public Refusal(ToolError error) {
        super(error.message());
        this.error = error;
    }

    /** In the shape that the generated validators answer with. */
    public static Refusal invalid(String path, String keyword, String problem) {
        return new Refusal(
                new InvalidInput(path + " " + problem + ".", List.of(new Violation(path, keyword, problem))));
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
