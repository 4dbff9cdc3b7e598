package dev.webmcp4j.schema.model;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON array. */
public record ArrayNode(List<Node> items, Location location) implements Node {
    public ArrayNode {
        items = List.copyOf(items);
    }

    public static ArrayNode of(Collection<? extends Node> items) {
        return new ArrayNode(List.copyOf(items), Location.NOWHERE);
    }

    public static ArrayNode ofStrings(Collection<String> items) {
        return of(items.stream().map(StringNode::of).toList());
    }

    @Override
    public JsonType type() {
        return JsonType.ARRAY;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ArrayNode that && items.equals(that.items);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }
}
