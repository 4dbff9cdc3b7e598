package dev.webmcp4j.runtime.internal.check;

import dev.webmcp4j.runtime.internal.platform.Platform;

/**
 * A number's magnitude as it was written, {@code digits × 10^exponent}, in which 19.99 is a multiple of 0.01. It stands
 * in for {@code BigDecimal}, which would add 11 KB to a bundle.
 *
 * @param digits seventeen at most, as in any double, and without zeros at the end
 */
record Decimal(long digits, int exponent) {
    static Decimal of(double number) {
        String text = Platform.current().numberText(Math.abs(number));
        int end = text.indexOf('e');
        int exponent = end < 0 ? 0 : (int) digits(text, end, text.length()) * (text.charAt(end + 1) == '-' ? -1 : 1);
        end = end < 0 ? text.length() : end;
        int point = text.indexOf('.');
        exponent -= point < 0 ? 0 : end - point - 1;
        for (; end > 1 && text.charAt(end - 1) == '0'; end--) {
            exponent++;
        }
        return new Decimal(digits(text, 0, end), exponent);
    }

    /** Reads the digits in a range, passing over a point or a sign. */
    private static long digits(String text, int start, int end) {
        long digits = 0;
        for (int i = start; i < end; i++) {
            int digit = text.charAt(i) - '0';
            digits = digit >= 0 && digit <= 9 ? digits * 10 + digit : digits;
        }
        return digits;
    }

    boolean isMultipleOf(Decimal step) {
        if (exponent < step.exponent) {
            return digits == 0;
        }
        long remainder = digits % step.digits;
        for (int zeros = exponent - step.exponent; zeros > 0 && remainder != 0; zeros--) {
            remainder = remainder * 10 % step.digits;
        }
        return remainder == 0;
    }
}
