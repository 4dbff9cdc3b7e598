package dev.webmcp4j.conformance;

import static dev.webmcp4j.conformance.RandomJson.NAMES;
import static dev.webmcp4j.conformance.RandomJson.NODES;

import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Random schemas that mix every family of keywords, with recursion, and with defaults if asked. */
final class RandomSchemas {
    private static final List<String> TYPES =
            List.of("null", "boolean", "integer", "number", "string", "array", "object");

    private final Random random;
    private final RandomJson values;
    private final boolean withDefaults;

    RandomSchemas(Random random, boolean withDefaults) {
        this.random = random;
        this.values = new RandomJson(random);
        this.withDefaults = withDefaults;
    }

    /** A tool's input, with one property, {@code value}. */
    ObjectNode input() {
        ObjectNode input = NODES.objectNode().put("type", "object");
        input.putArray("required").add("value");
        input.putObject("properties").set("value", schema(3, true));
        input.putObject("$defs").set("Shared", schema(2, false));
        return input;
    }

    /** A reference may stand only beneath a property or an item of the definition, or it would loop. */
    private JsonNode schema(int depth, boolean mayRefer) {
        if (oneIn(20)) {
            return NODES.booleanNode(!oneIn(3));
        }
        ObjectNode schema = NODES.objectNode();
        if (mayRefer && oneIn(6)) {
            schema.put("$ref", "#/$defs/Shared");
            if (!oneIn(3)) {
                return schema;
            }
        }
        String type = values.pick(depth > 0 && oneIn(2) ? List.of("array", "object", "object") : TYPES);
        if (oneIn(6)) {
            ArrayNode types = schema.putArray("type").add(type);
            values.some(TYPES, 1, 2).stream()
                    .filter(other -> !other.equals(type))
                    .forEach(types::add);
        } else if (!oneIn(4)) {
            schema.put("type", type);
        }
        addKeywords(schema, type, depth);
        if (depth > 0 && oneIn(2)) {
            addLogic(oneIn(2) ? schema.removeAll() : schema, depth - 1, mayRefer);
        }
        if (depth > 0 && oneIn(5)) {
            schema.set(type.equals("array") ? "unevaluatedItems" : "unevaluatedProperties", rest(depth));
        }
        return schema;
    }

    private void addKeywords(ObjectNode schema, String type, int depth) {
        if (oneIn(6)) {
            schema.putArray("enum").add(values.ofType(type, 1)).add(values.any(1));
        } else if (oneIn(12)) {
            schema.set("const", values.ofType(type, 1));
        }
        switch (type) {
            case "string" -> {
                addCounts(schema, "minLength", "maxLength");
                if (oneIn(3)) {
                    schema.put("pattern", pattern());
                }
            }
            case "integer", "number" -> {
                values.some(List.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"), 0, 1)
                        .forEach(keyword -> schema.set(keyword, values.number()));
                if (oneIn(4)) {
                    schema.put("multipleOf", values.pick(List.of(0.5, 1.5, 2.0)));
                }
            }
            case "array" -> addArrayKeywords(schema, depth);
            case "object" -> addObjectKeywords(schema, depth);
            default -> {}
        }
    }

    private void addArrayKeywords(ObjectNode schema, int depth) {
        addCounts(schema, "minItems", "maxItems");
        if (oneIn(4)) {
            schema.put("uniqueItems", true);
        }
        if (depth > 0 && oneIn(3)) {
            schema.putArray("prefixItems").add(member(depth)).add(member(depth));
        }
        if (depth > 0 && oneIn(2)) {
            schema.set("items", rest(depth));
        }
        if (depth > 0 && oneIn(4)) {
            addCounts(schema.set("contains", member(depth)), "minContains", "maxContains");
        }
    }

    private void addObjectKeywords(ObjectNode schema, int depth) {
        addCounts(schema, "minProperties", "maxProperties");
        if (oneIn(2)) {
            values.some(NAMES, 1, 2).forEach(schema.putArray("required")::add);
        }
        if (oneIn(8)) {
            schema.putObject("dependentRequired").putArray("a").add(values.pick(NAMES));
        }
        if (oneIn(10)) {
            schema.putObject("propertyNames").put("pattern", pattern());
        }
        if (depth == 0) {
            return;
        }
        for (String name : values.some(NAMES, 0, 3)) {
            JsonNode property = member(depth);
            if (withDefaults && oneIn(2) && property instanceof ObjectNode keywords) {
                keywords.set("default", values.near(property, NODES.objectNode(), 1));
            }
            schema.withObjectProperty("properties").set(name, property);
        }
        if (oneIn(6)) {
            schema.putObject("patternProperties").set(pattern(), member(depth));
        }
        if (oneIn(3)) {
            schema.set("additionalProperties", rest(depth));
        }
        if (oneIn(8)) {
            schema.putObject("dependentSchemas").set(values.pick(NAMES), schema(depth - 1, false));
        }
    }

    private void addLogic(ObjectNode schema, int depth, boolean mayRefer) {
        String union = values.pick(List.of("anyOf", "oneOf"));
        switch (random.nextInt(7)) {
            case 0 -> schema.putArray("allOf").add(schema(depth, mayRefer)).add(schema(depth, mayRefer));
            case 1 -> schema.set("not", schema(depth, mayRefer));
            case 2 -> {
                schema.set("if", schema(depth, mayRefer));
                values.some(List.of("then", "else"), 0, 2).forEach(key -> schema.set(key, schema(depth, mayRefer)));
            }
            case 3 ->
                schema.putArray(union).add(schema(depth, mayRefer)).addObject().put("type", "null");
            case 4 -> {
                boolean required = !oneIn(3);
                ArrayNode branches =
                        schema.putArray(union).add(tagged("a", required, depth)).add(tagged("b", required, depth));
                if (oneIn(3)) {
                    branches.addObject().put("type", "string");
                }
            }
            default -> schema.putArray(union).add(schema(depth, mayRefer)).add(schema(depth, mayRefer));
        }
    }

    private ObjectNode tagged(String tag, boolean required, int depth) {
        ObjectNode branch = NODES.objectNode();
        if (!oneIn(6)) {
            branch.put("type", "object");
        }
        addObjectKeywords(branch, depth);
        branch.withObjectProperty("properties").putObject("kind").put("const", tag);
        if (required) {
            branch.putArray("required").add("kind");
        }
        return branch;
    }

    private void addCounts(ObjectNode schema, String least, String most) {
        if (oneIn(5)) {
            schema.put(least, random.nextInt(3));
        }
        if (oneIn(5)) {
            schema.put(most, 2 + random.nextInt(2));
        }
    }

    private JsonNode member(int depth) {
        return schema(depth - 1, true);
    }

    private JsonNode rest(int depth) {
        return oneIn(2) ? NODES.booleanNode(false) : member(depth);
    }

    private String pattern() {
        return values.pick(List.of("^a", "b", "^[a-k]+$"));
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
