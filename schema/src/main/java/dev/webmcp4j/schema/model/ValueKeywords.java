package dev.webmcp4j.schema.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The keywords for values of any type.
 *
 * @param types absent if any type will do; empty in the schema {@code false}
 * @param enumeration without repeats; it may be empty, and may hold values that other keywords refuse
 */
public record ValueKeywords(Optional<Set<JsonType>> types, Optional<List<Node>> enumeration, Optional<Node> constant) {
    public static final ValueKeywords NONE = new ValueKeywords(Optional.empty(), Optional.empty(), Optional.empty());

    public ValueKeywords {
        types = types.map(Ordered::copyOf);
        enumeration = enumeration.map(List::copyOf);
    }
}
