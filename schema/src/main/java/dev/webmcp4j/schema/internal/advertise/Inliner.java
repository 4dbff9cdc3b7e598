package dev.webmcp4j.schema.internal.advertise;

import dev.webmcp4j.schema.internal.keyword.StatedTypes;
import dev.webmcp4j.schema.model.ArrayNode;
import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Puts the target of a reference in its place: side by side with the other keywords, where that means the same. */
final class Inliner {
    /** The constraints, in the order in which they are advertised. */
    private static final List<String> CONSTRAINTS = List.of(
            "$ref",
            "type",
            "enum",
            "const",
            "format",
            "minLength",
            "maxLength",
            "pattern",
            "minimum",
            "exclusiveMinimum",
            "maximum",
            "exclusiveMaximum",
            "multipleOf",
            "prefixItems",
            "items",
            "minItems",
            "maxItems",
            "uniqueItems",
            "contains",
            "minContains",
            "maxContains",
            "unevaluatedItems",
            "properties",
            "required",
            "patternProperties",
            "additionalProperties",
            "propertyNames",
            "minProperties",
            "maxProperties",
            "dependentRequired",
            "dependentSchemas",
            "unevaluatedProperties",
            "allOf",
            "anyOf",
            "oneOf",
            "not",
            "if",
            "then",
            "else");

    private static final List<String> ORDER = Stream.of(
                    CONSTRAINTS.subList(0, 2),
                    List.of("title", "description", "deprecated"),
                    CONSTRAINTS.subList(2, CONSTRAINTS.size()),
                    List.of("default"))
            .flatMap(List::stream)
            .toList();

    /** Keywords whose meaning depends on their neighbours. */
    private static final List<Set<String>> GROUPS = List.of(
            Set.of("properties", "patternProperties", "additionalProperties"),
            Set.of("prefixItems", "items"),
            Set.of("contains", "minContains", "maxContains"),
            Set.of("if", "then", "else"));

    private Inliner() {}

    static Node inline(ObjectNode own, Node target) {
        if (!(target instanceof ObjectNode other)) {
            return target; // false, whatever stands beside it
        }
        boolean constrains = CONSTRAINTS.stream().anyMatch(own::has);
        if (constrains && !canMerge(own, other)) {
            return ordered(own.with(
                    "allOf",
                    ArrayNode.of(Stream.concat(Stream.of(target), own.itemsOf("allOf").stream())
                            .toList())));
        }
        // The target's default was checked against the target alone.
        Map<String, Node> merged = new LinkedHashMap<>((constrains ? other.without("default") : other).members());
        merged.putAll(own.members());
        return ordered(ObjectNode.of(merged));
    }

    private static boolean canMerge(ObjectNode own, ObjectNode other) {
        return !other.has("unevaluatedProperties")
                && !other.has("unevaluatedItems")
                && !missesType(own, other)
                && !missesType(other, own)
                && GROUPS.stream()
                        .noneMatch(group -> group.stream().anyMatch(own::has)
                                && group.stream().anyMatch(other::has))
                && CONSTRAINTS.stream()
                        .allMatch(key ->
                                !own.has(key) || !other.has(key) || own.get(key).equals(other.get(key)));
    }

    /** Side by side these would be an error when the contract is read back. */
    private static boolean missesType(ObjectNode listing, ObjectNode typed) {
        return listing.has("enum")
                && StatedTypes.of(typed)
                        .filter(types -> listing.itemsOf("enum").stream()
                                .noneMatch(value -> types.stream().anyMatch(type -> type.admits(value))))
                        .isPresent();
    }

    /** One order however the keywords came together, so that what is read back is written the same. */
    static ObjectNode ordered(ObjectNode schema) {
        Map<String, Node> members = new LinkedHashMap<>();
        for (String key : ORDER) {
            Node value = schema.members().get(key);
            if (value != null) {
                members.put(key, value);
            }
        }
        members.putAll(schema.members());
        return ObjectNode.of(members);
    }
}
