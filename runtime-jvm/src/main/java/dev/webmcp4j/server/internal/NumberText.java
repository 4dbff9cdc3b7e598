package dev.webmcp4j.server.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import tools.jackson.core.io.NumberOutput;

/** A double as JavaScript writes it. The digits are Jackson's, since Java 17's own are not always the fewest. */
final class NumberText {
    private static final MathContext ONE_DIGIT = new MathContext(1);

    private NumberText() {}

    static String of(double value) {
        double size = Math.abs(value);
        if (size < 0x1p53 && value == (long) value) {
            return Long.toString((long) value);
        }
        String java = NumberOutput.toString(value, true);
        if (java.indexOf('E') < 0) {
            return java;
        }
        BigDecimal digits = new BigDecimal(java);
        // Java's format has two digits at least, where the smallest doubles need only one.
        if (size < Double.MIN_NORMAL && digits.round(ONE_DIGIT).doubleValue() == value) {
            digits = digits.round(ONE_DIGIT);
        }
        digits = digits.stripTrailingZeros();
        return size >= 1e-6 && size < 1e21
                ? digits.toPlainString()
                : digits.toString().replace('E', 'e');
    }
}
