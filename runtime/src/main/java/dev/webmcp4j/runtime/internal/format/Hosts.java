package dev.webmcp4j.runtime.internal.format;

import static dev.webmcp4j.runtime.internal.format.Ascii.at;

/** Host names (RFC 1123) and IP addresses (RFC 3986). An {@code xn--} label is not decoded. */
final class Hosts {
    private static final int MAX_NAME = 253;
    private static final int MAX_LABEL = 63;

    private Hosts() {}

    static boolean isHostname(String text) {
        for (int start = 0; text.length() <= MAX_NAME; ) {
            int end = Ascii.skipWord(text, start, "-");
            if (end == start || end - start > MAX_LABEL || at(text, start) == '-' || at(text, end - 1) == '-') {
                return false;
            }
            if (at(text, end) != '.') {
                return end == text.length();
            }
            start = end + 1;
        }
        return false;
    }

    static boolean isIpv4(String text) {
        int end = -1;
        for (int octet = 0; octet < 4; octet++) {
            int start = end + 1;
            end = Ascii.skipDigits(text, start);
            int mostDigits = at(text, start) == '0' ? 1 : 3;
            if (end == start
                    || end - start > mostDigits
                    || Ascii.number(text, start, end) > 255
                    || (octet < 3 && at(text, end) != '.')) {
                return false;
            }
        }
        return end == text.length();
    }

    static boolean isIpv6(String text) {
        int tail = text.lastIndexOf(':') + 1;
        String hex = isIpv4(text.substring(tail)) ? text.substring(0, tail) + "0:0" : text;
        int gap = hex.indexOf("::");
        return gap < 0 ? groups(hex) == 8 : groups(hex.substring(0, gap)) + groups(hex.substring(gap + 2)) < 8;
    }

    /** Counts groups of hex digits between single colons; anything else counts as too many. */
    private static int groups(String text) {
        int groups = 0;
        int digits = 0;
        for (int i = 0; i <= text.length() && !text.isEmpty(); i++) {
            if (digits < 4 && Ascii.isHex(at(text, i))) {
                digits++;
            } else if (digits > 0 && (i == text.length() || text.charAt(i) == ':')) {
                groups++;
                digits = 0;
            } else {
                return 9;
            }
        }
        return groups;
    }
}
