package dev.webmcp4j.generator.types;

import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.Schema;
import java.util.List;
import java.util.Optional;

/**
 * A property of an object, or an item of a tuple.
 *
 * @param name as JSON spells it
 * @param required whether it must be sent
 * @param constant its only valid value, if it has just one and is never absent once defaults are filled in
 * @param schemas all that declare it, nearest first
 */
public record Property(
        String name,
        Label label,
        Type type,
        boolean required,
        Optional<Node> defaultValue,
        Optional<Node> constant,
        List<Schema> schemas) {
    public Notes notes() {
        return Notes.of(schemas.stream().map(Shape::of).toList());
    }

    /** Whether it can be absent even after defaults are filled in. */
    public boolean isOptional() {
        return !required && defaultValue.isEmpty();
    }

    public boolean isConstant() {
        return constant.isPresent();
    }
}
