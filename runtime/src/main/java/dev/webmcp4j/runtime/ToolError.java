package dev.webmcp4j.runtime;

import dev.webmcp4j.json.JsonObject;
import java.util.Optional;

/**
 * A failure that an agent is told about. Each code that a tool lists under {@code errors}, built-in ones included, is a
 * generated record that implements this.
 */
public interface ToolError {
    /** The code as the spec spells it, such as {@code out_of_stock}. */
    String code();

    /** What went wrong and what to do next, written for the agent. */
    String message();

    /** The facts that the error's {@code details} schema describes. */
    default Optional<JsonObject> details() {
        return Optional.empty();
    }
}
