package dev.webmcp4j.generator.typescript;

import dev.webmcp4j.generator.names.TypeNames;
import dev.webmcp4j.generator.types.AliasType;
import dev.webmcp4j.generator.types.BoxType;
import dev.webmcp4j.generator.types.Declaration;
import dev.webmcp4j.generator.types.EnumType;
import dev.webmcp4j.generator.types.Fields;
import dev.webmcp4j.generator.types.Notes;
import dev.webmcp4j.generator.types.Property;
import dev.webmcp4j.generator.types.RecordType;
import dev.webmcp4j.generator.types.TupleType;
import dev.webmcp4j.generator.types.Type;
import dev.webmcp4j.generator.types.UnionType;
import dev.webmcp4j.generator.types.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Types as TypeScript text.
 *
 * @param filled whether a property with a default is always there, as it is for a handler
 */
record TypeScriptTypes(TypeNames names, Uses uses, boolean filled) {
    /** Flat, so that no name hides another. No generated name has a {@code $} of its own. */
    String name(Declaration type) {
        return String.join("$", names.of(type).simpleNames());
    }

    String declaration(Declaration type) {
        return comment(type.notes(), List.of()) + "export type " + name(type) + " = " + either(body(type)) + ";\n";
    }

    /** An open object gets no index signature, so that a misspelt property is still an error. */
    String object(Fields fields) {
        List<String> members = new ArrayList<>();
        fields.properties().forEach(property -> members.add(member(property)));
        if (members.isEmpty()) {
            return map(fields.rest().map(this::of).orElse("never"));
        }
        if (fields.rest().filter(rest -> rest != Type.Untyped.ANY).isPresent()) {
            members.add("[key: string]: unknown;\n");
        }
        return "{\n" + Syntax.indent(String.join("", members)) + "}";
    }

    private String of(Type type) {
        return either(alternatives(type));
    }

    private List<String> alternatives(Type type) {
        if (type instanceof Declaration declared) {
            return uses.isInline(declared) ? body(declared) : List.of(name(declared));
        } else if (type instanceof Type.OrNull orNull) {
            List<String> alternatives = new ArrayList<>(alternatives(orNull.type()));
            alternatives.add("null");
            return alternatives;
        } else if (type instanceof Type.ListOf list) {
            return List.of(grouped(list.items()) + "[]");
        } else if (type instanceof Type.MapOf map) {
            return List.of(map(of(map.values())));
        } else if (type instanceof Type.Scalar scalar) {
            return scalar.values().isEmpty()
                    ? List.of(keyword(scalar.kind()))
                    : scalar.values().stream().map(Syntax::literal).toList();
        }
        return List.of(type == Type.Untyped.OBJECT ? map("unknown") : "unknown");
    }

    private List<String> body(Declaration type) {
        if (type instanceof RecordType record) {
            return List.of(object(record.fields()));
        } else if (type instanceof TupleType tuple) {
            return List.of(tuple(tuple.fields()));
        } else if (type instanceof EnumType choices) {
            return choices.values().stream().map(Syntax::literal).toList();
        } else if (type instanceof UnionType union) {
            return union.parts().stream()
                    .flatMap(member -> alternatives(member).stream())
                    .toList();
        }
        return alternatives(type instanceof BoxType box ? box.content() : ((AliasType) type).target());
    }

    private String member(Property property) {
        boolean optional = filled ? property.isOptional() : !property.required();
        List<String> tags = property.defaultValue().stream()
                .map(value -> "@default " + Syntax.literal(value))
                .toList();
        String type = property.constant().map(Syntax::literal).orElseGet(() -> of(property.type()));
        return comment(property.notes(), tags) + Syntax.key(property.name()) + (optional ? "?: " : ": ") + type + ";\n";
    }

    private String tuple(Fields fields) {
        List<String> items = new ArrayList<>();
        fields.properties().forEach(item -> items.add(item.required() ? of(item.type()) : grouped(item.type()) + "?"));
        fields.rest().ifPresent(rest -> items.add("..." + grouped(rest) + "[]"));
        return items.stream().collect(Collectors.joining(", ", "[", "]"));
    }

    private String grouped(Type type) {
        List<String> alternatives = alternatives(type);
        return alternatives.size() == 1 ? alternatives.get(0) : "(" + either(alternatives) + ")";
    }

    static String comment(Notes notes, List<String> tags) {
        List<String> all = new ArrayList<>(tags);
        if (notes.deprecated()) {
            all.add("@deprecated");
        }
        return Syntax.comment(notes.description().orElse(""), all);
    }

    private static String either(List<String> alternatives) {
        return String.join(" | ", alternatives);
    }

    private static String map(String values) {
        return "{ [key: string]: " + values + " }";
    }

    private static String keyword(Type.Scalar.Kind kind) {
        return switch (kind) {
            case STRING -> "string";
            case BOOLEAN -> "boolean";
            case INT, LONG, DOUBLE -> "number";
        };
    }
}
