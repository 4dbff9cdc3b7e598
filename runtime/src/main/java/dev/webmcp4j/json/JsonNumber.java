package dev.webmcp4j.json;

import dev.webmcp4j.runtime.internal.platform.Platform;

/**
 * A JSON number, which is a double on every platform. No schema accepts one that is not finite.
 *
 * @param value the number; negative zero becomes zero
 */
public record JsonNumber(double value) implements Json {
    /** Drops the sign of a zero, which JSON Schema's equality ignores. */
    public JsonNumber {
        value = value == 0 ? 0 : value;
    }

    @Override
    public String toString() {
        return Platform.current().numberText(value);
    }
}
