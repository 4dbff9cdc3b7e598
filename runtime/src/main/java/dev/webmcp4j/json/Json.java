package dev.webmcp4j.json;

import dev.webmcp4j.runtime.internal.platform.Platform;

/**
 * An immutable JSON value. Two values are equal as JSON Schema sees it: {@code 1} equals {@code 1.0}, and the order of
 * an object's members does not count. {@code toString()} gives compact JSON text.
 */
public sealed interface Json permits JsonObject, JsonArray, JsonString, JsonNumber, JsonBoolean, JsonNull {
    /**
     * Reads JSON text.
     *
     * @throws IllegalArgumentException if the text is not JSON, or nests more than 512 levels deep
     */
    static Json parse(String text) {
        return Platform.current().parse(text, 512);
    }

    /** Returns the text as a JSON string. */
    static JsonString of(String value) {
        return new JsonString(value);
    }

    /** Returns the number as a JSON number. */
    static JsonNumber of(double value) {
        return new JsonNumber(value);
    }

    /** Returns the integer as a JSON number. */
    static JsonNumber of(int value) {
        return new JsonNumber(value);
    }

    /**
     * Returns the integer as a JSON number.
     *
     * @throws IllegalArgumentException beyond ±(2<sup>53</sup> − 1), where it would be rounded. Send such an id as text
     */
    static JsonNumber of(long value) {
        double number = (double) value;
        if (Math.abs(number) >= 0x1p53) {
            throw new IllegalArgumentException("A JSON number cannot hold " + value + " exactly.");
        }
        return new JsonNumber(number);
    }

    /** Returns {@code true} or {@code false} as JSON. */
    static JsonBoolean of(boolean value) {
        return value ? JsonBoolean.TRUE : JsonBoolean.FALSE;
    }
}
