package dev.webmcp4j.schema.internal.keyword;

import dev.webmcp4j.schema.internal.report.Spelling;
import dev.webmcp4j.schema.model.ArrayNode;
import dev.webmcp4j.schema.model.BooleanNode;
import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.NullNode;
import dev.webmcp4j.schema.model.NumberNode;
import dev.webmcp4j.schema.model.ObjectNode;
import dev.webmcp4j.schema.model.StringNode;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Hints for what people bring along from YAML, OpenAPI, older drafts and programming languages. */
final class Habits {
    private static final Map<String, String> TYPES = Map.of(
            "int", "integer", "long", "integer", "float", "number", "double", "number", "str", "string", "text",
            "string", "bool", "boolean", "list", "array", "dict", "object", "map", "object");

    private Habits() {}

    /** For a keyword with the wrong kind of value. */
    static String hint(Keyword keyword, Node misfit) {
        String name = keyword.name();
        if (name.equals("required") && misfit instanceof BooleanNode) {
            return " List the property's name under 'required' of the object that holds it.";
        }
        if (name.startsWith("exclusiveM") && misfit instanceof BooleanNode) {
            return " That is draft-04's form: give the bound itself, as in " + name + ": 0.";
        }
        if (name.equals("items") && misfit instanceof ArrayNode) {
            return " For a tuple use 'prefixItems'; for a choice, 'anyOf'.";
        }
        if (name.equals("type") && misfit instanceof StringNode type) {
            String known = TYPES.get(type.value().toLowerCase(Locale.ROOT));
            return known == null ? Spelling.hint(type.value(), Shape.TYPE_NAMES) : Spelling.suggest(known);
        }
        if (misfit instanceof NullNode) {
            return switch (name) {
                case "type" -> " Put \"null\" in quotes.";
                case "$ref" -> " In YAML '#' starts a comment: put the reference in quotes.";
                default -> " Give it a value, or remove it.";
            };
        }
        if (misfit instanceof StringNode text && text.value().matches("true|false|-?[0-9.]+")) {
            return " Remove the quotes.";
        }
        boolean takesText = keyword.shape() == Shape.TEXT || keyword.shape() == Shape.NAMES;
        return takesText && (misfit instanceof NumberNode || misfit instanceof BooleanNode) ? " Put it in quotes." : "";
    }

    /** For a name that is no keyword. */
    static Optional<String> hint(String name, ObjectNode schema) {
        if (schema.get(name, NullNode.class).isPresent()) {
            return Optional.of(" Inside { } a comma ends a value: put text that holds one in quotes.");
        }
        if (schema.object(name).filter(value -> value.has("type")).isPresent()) {
            return Optional.of(" If it is a property, move it under 'properties'.");
        }
        return switch (name) {
            case "min" -> Optional.of(" Use 'minimum', 'minLength' or 'minItems'.");
            case "max" -> Optional.of(" Use 'maximum', 'maxLength' or 'maxItems'.");
            case "optional" -> Optional.of(" A property is optional unless its object lists it under 'required'.");
            case "discriminator" -> Optional.of(" A union's tag is the property that has a 'const' in every branch.");
            default -> Optional.empty();
        };
    }
}
