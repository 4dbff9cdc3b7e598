package dev.webmcp4j.runtime.internal.check;

import dev.webmcp4j.runtime.internal.platform.Platform;

/** The keywords for numbers. A value that is no number is held as NaN, for which every comparison is false. */
public final class NumberChecks {
    private final Value it;
    private final double number;

    NumberChecks(Value it, double number) {
        this.it = it;
        this.number = number;
    }

    public NumberChecks minimum(double limit) {
        return refuse(number < limit, "minimum", "at least ", limit);
    }

    public NumberChecks maximum(double limit) {
        return refuse(number > limit, "maximum", "at most ", limit);
    }

    public NumberChecks exclusiveMinimum(double limit) {
        return refuse(number <= limit, "exclusiveMinimum", "greater than ", limit);
    }

    public NumberChecks exclusiveMaximum(double limit) {
        return refuse(number >= limit, "exclusiveMaximum", "less than ", limit);
    }

    public NumberChecks multipleOf(double step) {
        boolean broken = !Double.isNaN(number) && !Decimal.of(number).isMultipleOf(Decimal.of(step));
        return refuse(broken, "multipleOf", "a multiple of ", step);
    }

    private NumberChecks refuse(boolean broken, String keyword, String relation, double limit) {
        if (broken) {
            Platform platform = Platform.current();
            it.reject(
                    keyword,
                    "must be " + relation + platform.numberText(limit) + ", not " + platform.numberText(number));
        }
        return this;
    }
}
