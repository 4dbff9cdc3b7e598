package dev.webmcp4j.generator.reference;

import dev.webmcp4j.schema.model.Format;
import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.NumberKeywords;
import dev.webmcp4j.schema.model.NumberNode;
import dev.webmcp4j.schema.model.Schema;
import dev.webmcp4j.schema.model.StringNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Likely strings and numbers. A different variety gives a different one, where there is room. */
final class ScalarGuess {
    private static final int LONGEST = 2000;

    private ScalarGuess() {}

    static Node string(List<Schema> parts, int variety) {
        int least = Math.min(LONGEST, Guess.most(parts, part -> part.strings().minLength()));
        int most = parts.stream()
                .flatMapToInt(part -> part.strings().maxLength().stream())
                .min()
                .orElse(LONGEST);
        Optional<String> formatted = parts.stream()
                .flatMap(part -> format(part).stream())
                .findFirst()
                .map(format -> sample(format, variety));
        Optional<String> matching = parts.stream()
                .flatMap(part -> part.strings().pattern().stream())
                .findFirst()
                .flatMap(regex -> Stream.of(3, 1, 0, least)
                        .map(repeats -> PatternGuess.of(regex.source(), repeats, variety))
                        .filter(text -> text.length() >= least && text.length() <= most)
                        .findFirst());
        Optional<String> shaped = variety % 4 < 2 ? formatted.or(() -> matching) : matching.or(() -> formatted);
        return StringNode.of(shaped.orElseGet(() -> plain(least, most, variety)));
    }

    static Node number(List<Schema> parts, int variety, boolean whole) {
        Optional<BigDecimal> above =
                bounds(parts, NumberKeywords::exclusiveMinimum).max(BigDecimal::compareTo);
        Optional<BigDecimal> below =
                bounds(parts, NumberKeywords::exclusiveMaximum).min(BigDecimal::compareTo);
        Optional<BigDecimal> least = bounds(parts, NumberKeywords::minimum).max(BigDecimal::compareTo);
        Optional<BigDecimal> most = bounds(parts, NumberKeywords::maximum).min(BigDecimal::compareTo);
        BigDecimal step = bounds(parts, NumberKeywords::multipleOf).findFirst().orElse(BigDecimal.ONE);
        BigDecimal start = Stream.of(above, least).flatMap(Optional::stream).reduce(BigDecimal.ONE, BigDecimal::max);
        BigDecimal value = start.divide(step, 0, RoundingMode.CEILING)
                .add(BigDecimal.valueOf(variety))
                .multiply(step);
        if (above.isPresent() && value.compareTo(above.get()) <= 0) {
            value = value.add(step);
        }
        Optional<BigDecimal> end =
                Stream.of(below, most).flatMap(Optional::stream).min(BigDecimal::compareTo);
        if (end.isPresent() && value.compareTo(end.get()) >= (end.equals(below) ? 0 : 1)) {
            BigDecimal steps = end.equals(below)
                    ? end.get().divide(step, 0, RoundingMode.CEILING).subtract(BigDecimal.ONE)
                    : end.get().divide(step, 0, RoundingMode.FLOOR);
            value = steps.multiply(step);
            Optional<BigDecimal> floor = above.or(() -> least);
            if (!whole && step.equals(BigDecimal.ONE) && floor.isPresent()) {
                value = floor.get().add(end.get()).multiply(new BigDecimal("0.5"));
            }
        }
        return NumberNode.of(value);
    }

    private static Stream<BigDecimal> bounds(List<Schema> parts, Function<NumberKeywords, Optional<BigDecimal>> bound) {
        return parts.stream().flatMap(part -> bound.apply(part.numbers()).stream());
    }

    /** One that is only advertised is still what the tool hopes for. */
    private static Optional<Format> format(Schema schema) {
        return schema.annotations().others().get("format") instanceof StringNode name
                ? Format.named(name.value())
                : schema.strings().format();
    }

    private static String plain(int least, int most, int variety) {
        String mark = variety == 0 ? "" : Integer.toString(variety + 1);
        String text = "example".repeat(least / "example".length() + 1);
        int length = Math.min(most, Math.max(least, "example".length() + mark.length()));
        return length < mark.length() ? text.substring(0, length) : text.substring(0, length - mark.length()) + mark;
    }

    private static String sample(Format format, int variety) {
        int digit = variety % 9 + 1;
        return switch (format) {
            case DATE_TIME -> "2030-01-1" + digit + "T09:30:00Z";
            case DATE -> "2030-01-1" + digit;
            case TIME -> "1" + digit + ":30:00Z";
            case DURATION -> "P" + digit + "D";
            case EMAIL -> "user" + digit + "@example.com";
            case HOSTNAME -> "host" + digit + ".example.com";
            case IPV4 -> "192.0.2." + digit;
            case IPV6 -> "2001:db8::" + digit;
            case URI, URI_REFERENCE -> "https://example.com/" + digit;
            case UUID -> "00000000-0000-4000-8000-00000000000" + digit;
        };
    }
}
