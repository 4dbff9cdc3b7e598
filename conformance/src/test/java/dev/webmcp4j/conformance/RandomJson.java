package dev.webmcp4j.conformance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Random values, from so few names, strings and numbers that they often meet a random schema's. */
final class RandomJson {
    static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    static final List<String> NAMES = List.of("a", "b", "ab", "kind");
    static final List<String> STRINGS = List.of("", "a", "b", "ab1", "😀😀");
    static final List<Double> NUMBERS = List.of(-1.0, 0.0, 0.5, 1.0, 2.0, 3.0, 4.5);

    private final Random random;

    RandomJson(Random random) {
        this.random = random;
    }

    JsonNode any(int depth) {
        return ofType(pick(List.of("null", "boolean", "number", "string", "array", "object", "object")), depth);
    }

    /** A value that is likely, not certain, to fit the schema. */
    JsonNode near(JsonNode schema, JsonNode root, int depth) {
        if (depth < 0 || random.nextInt(8) == 0) {
            return any(1);
        }
        if (schema.has("$ref")) {
            return near(root.at(schema.get("$ref").asString().substring(1)), root, depth);
        }
        if (schema.has("const") || schema.has("enum")) {
            return schema.has("const") ? schema.get("const") : pickItem(schema.get("enum"));
        }
        for (String keyword : List.of("oneOf", "anyOf", "allOf")) {
            if (schema.has(keyword) && random.nextInt(4) > 0) {
                return near(pickItem(schema.get(keyword)), root, depth);
            }
        }
        JsonNode type = schema.path("type");
        JsonNode value = type.isMissingNode() ? any(2) : ofType((type.isArray() ? pickItem(type) : type).asString(), 1);
        if (value instanceof ObjectNode object) {
            schema.path("properties").forEachEntry((name, property) -> {
                if (random.nextInt(4) > 0) {
                    object.set(name, near(property, root, depth - 1));
                }
            });
        } else if (value instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                JsonNode prefix = schema.path("prefixItems");
                array.set(i, near(prefix.has(i) ? prefix.get(i) : schema.path("items"), root, depth - 1));
            }
        }
        return value;
    }

    JsonNode ofType(String type, int depth) {
        return switch (type) {
            case "boolean" -> NODES.booleanNode(random.nextBoolean());
            case "integer" -> NODES.numberNode(random.nextInt(4));
            case "number" -> number();
            case "string" -> NODES.stringNode(pick(STRINGS));
            case "array" -> {
                ArrayNode array = NODES.arrayNode();
                for (int left = depth > 0 ? random.nextInt(4) : 0; left > 0; left--) {
                    array.add(any(depth - 1));
                }
                yield array;
            }
            case "object" -> {
                ObjectNode object = NODES.objectNode();
                some(NAMES, 0, depth > 0 ? 2 : 0).forEach(name -> object.set(name, any(depth - 1)));
                yield object;
            }
            default -> NODES.nullNode();
        };
    }

    JsonNode number() {
        double number = pick(NUMBERS);
        return number == (int) number ? NODES.numberNode((int) number) : NODES.numberNode(number);
    }

    <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    <T> List<T> some(List<T> options, int least, int most) {
        List<T> shuffled = new ArrayList<>(options);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, random.nextInt(least, most + 1));
    }

    private JsonNode pickItem(JsonNode array) {
        return array.get(random.nextInt(array.size()));
    }
}
