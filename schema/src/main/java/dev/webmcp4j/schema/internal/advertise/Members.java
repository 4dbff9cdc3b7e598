package dev.webmcp4j.schema.internal.advertise;

import dev.webmcp4j.schema.model.ArrayNode;
import dev.webmcp4j.schema.model.BooleanNode;
import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.NumberNode;
import dev.webmcp4j.schema.model.ObjectNode;
import dev.webmcp4j.schema.model.StringNode;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** An object under construction, to which absent values add nothing. */
final class Members {
    private final Map<String, Node> members = new LinkedHashMap<>();

    Members put(String key, Node value) {
        members.put(key, value);
        return this;
    }

    Members put(String key, Optional<? extends Node> value) {
        return value.map(present -> put(key, present)).orElse(this);
    }

    Members text(String key, String value) {
        return put(key, StringNode.of(value));
    }

    Members text(String key, Optional<String> value) {
        return put(key, value.map(StringNode::of));
    }

    Members number(String key, Optional<BigDecimal> value) {
        return put(key, value.map(NumberNode::of));
    }

    Members number(String key, OptionalInt value) {
        return value.isPresent() ? put(key, NumberNode.of(value.getAsInt())) : this;
    }

    /** Adds the flag only if it is set. */
    Members flag(String key, boolean value) {
        return value ? put(key, BooleanNode.of(true)) : this;
    }

    /** Adds the list unless it is empty. */
    Members list(String key, List<? extends Node> items) {
        return items.isEmpty() ? this : put(key, ArrayNode.of(items));
    }

    Members names(String key, List<String> names) {
        return list(key, ArrayNode.ofStrings(names).items());
    }

    /** Adds the mapping unless it is empty. */
    <V> Members map(String key, Map<String, V> entries, Function<V, Node> write) {
        Members written = new Members();
        entries.forEach((name, value) -> written.put(name, write.apply(value)));
        return entries.isEmpty() ? this : put(key, written.node());
    }

    ObjectNode node() {
        return ObjectNode.of(members);
    }
}
