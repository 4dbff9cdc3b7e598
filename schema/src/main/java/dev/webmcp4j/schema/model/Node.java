package dev.webmcp4j.schema.model;

/** An immutable JSON value and where it stands. Equality is JSON's: it ignores positions and the order of keys. */
public sealed interface Node permits ObjectNode, ArrayNode, StringNode, NumberNode, BooleanNode, NullNode {
    Location location();

    /** The narrowest type: {@code INTEGER} for a whole number. */
    JsonType type();

    /** Compact JSON text. */
    default String toJson() {
        return JsonText.compact(this);
    }

    /** JSON text with two spaces a level, and a final line break. */
    default String toIndentedJson() {
        return JsonText.indented(this);
    }
}
