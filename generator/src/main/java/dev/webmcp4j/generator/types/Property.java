package dev.webmcp4j.generator.types;

import dev.webmcp4j.schema.model.Node;
import java.util.Optional;

/**
 * A property of an object, or an item of a tuple.
 *
 * @param name as JSON spells it
 * @param required whether it must be sent
 * @param constant its only valid value, if it has just one and is never absent once defaults are filled in
 */
public record Property(
        String name,
        Label label,
        Type type,
        boolean required,
        Optional<Node> defaultValue,
        Optional<Node> constant,
        Notes notes) {
    /** Whether it can be absent even after defaults are filled in. */
    public boolean isOptional() {
        return !required && defaultValue.isEmpty();
    }

    public boolean isConstant() {
        return constant.isPresent();
    }
}
