package dev.webmcp4j.generator.types;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The parts of an object or a tuple.
 *
 * @param rest the type of each undeclared property or further item; absent if there can be none
 */
public record Fields(List<Property> properties, Optional<Type> rest) {
    public static final Fields NONE = new Fields(List.of(), Optional.empty());

    /** A constructor has 255 slots, of which a long or a double takes two. */
    private static final int MOST_SLOTS = 250;

    /** The properties whose value can vary. */
    public List<Property> variable() {
        return properties.stream().filter(property -> !property.isConstant()).toList();
    }

    /** Whether there are too many to be the components of a record. */
    public boolean isWide() {
        return properties.stream().mapToInt(Fields::slots).sum() > MOST_SLOTS;
    }

    List<Type> types() {
        return Stream.concat(properties.stream().map(Property::type), rest.stream())
                .toList();
    }

    private static int slots(Property property) {
        boolean takesTwo = !property.isOptional()
                && property.type() instanceof Type.Scalar scalar
                && (scalar.kind() == Type.Scalar.Kind.LONG || scalar.kind() == Type.Scalar.Kind.DOUBLE);
        return takesTwo ? 2 : 1;
    }
}
