package dev.webmcp4j.generator.types;

import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.NumberNode;
import dev.webmcp4j.schema.model.Schema;
import dev.webmcp4j.schema.model.StringNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** A bound or a pattern that a schema sets. */
public record Limit(Kind kind, Node value) {
    /** Named after the keywords. */
    public enum Kind {
        MIN_LENGTH,
        MAX_LENGTH,
        MINIMUM,
        EXCLUSIVE_MINIMUM,
        MAXIMUM,
        EXCLUSIVE_MAXIMUM,
        MULTIPLE_OF,
        MIN_ITEMS,
        MAX_ITEMS,
        MIN_PROPERTIES,
        MAX_PROPERTIES,
        PATTERN;

        /** Whether it bounds a number itself, rather than a length or a count. */
        public boolean isOnNumbers() {
            return compareTo(MINIMUM) >= 0 && compareTo(MULTIPLE_OF) <= 0;
        }
    }

    private record Keyword(
            Kind kind, Function<Schema, Optional<BigDecimal>> value, BinaryOperator<BigDecimal> tighter) {}

    private static final List<Keyword> KEYWORDS = List.of(
            new Keyword(Kind.MIN_LENGTH, it -> count(it.strings().minLength()), BigDecimal::max),
            new Keyword(Kind.MAX_LENGTH, it -> count(it.strings().maxLength()), BigDecimal::min),
            new Keyword(Kind.MINIMUM, it -> it.numbers().minimum(), BigDecimal::max),
            new Keyword(Kind.EXCLUSIVE_MINIMUM, it -> it.numbers().exclusiveMinimum(), BigDecimal::max),
            new Keyword(Kind.MAXIMUM, it -> it.numbers().maximum(), BigDecimal::min),
            new Keyword(Kind.EXCLUSIVE_MAXIMUM, it -> it.numbers().exclusiveMaximum(), BigDecimal::min),
            new Keyword(Kind.MULTIPLE_OF, it -> it.numbers().multipleOf(), BigDecimal::max),
            new Keyword(Kind.MIN_ITEMS, it -> count(it.arrays().minItems()), BigDecimal::max),
            new Keyword(Kind.MAX_ITEMS, it -> count(it.arrays().maxItems()), BigDecimal::min),
            new Keyword(Kind.MIN_PROPERTIES, it -> count(it.objects().minProperties()), BigDecimal::max),
            new Keyword(Kind.MAX_PROPERTIES, it -> count(it.objects().maxProperties()), BigDecimal::min));

    /** The tightest limit of each kind among schemas that all hold. */
    static List<Limit> of(List<Schema> parts) {
        List<Limit> limits = new ArrayList<>();
        for (Keyword keyword : KEYWORDS) {
            parts.stream()
                    .flatMap(part -> keyword.value().apply(part).stream())
                    .reduce(keyword.tighter())
                    .ifPresent(value -> limits.add(new Limit(keyword.kind(), NumberNode.of(value))));
        }
        parts.stream()
                .flatMap(part -> part.strings().pattern().stream())
                .findFirst()
                .ifPresent(regex -> limits.add(new Limit(Kind.PATTERN, StringNode.of(regex.source()))));
        return limits;
    }

    private static Optional<BigDecimal> count(OptionalInt count) {
        return count.isPresent() ? Optional.of(BigDecimal.valueOf(count.getAsInt())) : Optional.empty();
    }
}
