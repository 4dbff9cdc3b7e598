package dev.webmcp4j.schema.model;

import java.math.BigDecimal;
import java.util.Optional;

/** The keywords for numbers, as the decimals that were written. Each has a finite double. */
public record NumberKeywords(
        Optional<BigDecimal> minimum,
        Optional<BigDecimal> exclusiveMinimum,
        Optional<BigDecimal> maximum,
        Optional<BigDecimal> exclusiveMaximum,
        Optional<BigDecimal> multipleOf) {
    public static final NumberKeywords NONE = new NumberKeywords(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
