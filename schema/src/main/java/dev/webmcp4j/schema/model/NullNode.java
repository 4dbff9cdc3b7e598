package dev.webmcp4j.schema.model;

import org.jspecify.annotations.Nullable;

/** JSON's {@code null}. */
public record NullNode(Location location) implements Node {
    @Override
    public JsonType type() {
        return JsonType.NULL;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NullNode;
    }

    @Override
    public int hashCode() {
        return 0;
    }
}
