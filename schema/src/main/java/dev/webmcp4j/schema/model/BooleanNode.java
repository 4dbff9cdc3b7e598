package dev.webmcp4j.schema.model;

import org.jspecify.annotations.Nullable;

/** A JSON boolean. */
public record BooleanNode(boolean value, Location location) implements Node {
    public static BooleanNode of(boolean value) {
        return new BooleanNode(value, Location.NOWHERE);
    }

    @Override
    public JsonType type() {
        return JsonType.BOOLEAN;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BooleanNode that && value == that.value;
    }

    @Override
    public int hashCode() {
        return Boolean.hashCode(value);
    }
}
