package dev.webmcp4j.schema.model;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A JSON number, as the decimal that was written less its trailing zeros. Its double is finite. */
public record NumberNode(BigDecimal value, Location location) implements Node {
    private static final int PLAIN_DIGITS = 21;

    public NumberNode {
        value = value.stripTrailingZeros();
        if (value.scale() < 0 && value.precision() - value.scale() <= PLAIN_DIGITS) {
            value = value.setScale(0); // 100, not 1E+2
        }
    }

    public static NumberNode of(BigDecimal value) {
        return new NumberNode(value, Location.NOWHERE);
    }

    public static NumberNode of(long value) {
        return of(BigDecimal.valueOf(value));
    }

    @Override
    public JsonType type() {
        return value.scale() <= 0 ? JsonType.INTEGER : JsonType.NUMBER;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NumberNode that && value.compareTo(that.value) == 0;
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }
}
