package dev.webmcp4j.schema.model;

import org.jspecify.annotations.Nullable;

/** A JSON string. */
public record StringNode(String value, Location location) implements Node {
    public static StringNode of(String value) {
        return new StringNode(value, Location.NOWHERE);
    }

    @Override
    public JsonType type() {
        return JsonType.STRING;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StringNode that && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }
}
