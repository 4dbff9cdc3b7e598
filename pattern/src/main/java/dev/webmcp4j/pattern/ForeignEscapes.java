package dev.webmcp4j.pattern;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Escapes that become plain letters without the {@code u} flag, which is never what their author meant. */
final class ForeignEscapes {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:(?<property>[pP]\\{)|(?<anchor>[AZz])|.)");

    private ForeignEscapes() {}

    static void refuse(String source, InvalidPatternException withFlag) {
        for (Matcher escape = ESCAPE.matcher(source); escape.find(); ) {
            if (escape.group("property") != null) {
                throw InvalidPatternException.unsupported("'" + escape.group()
                        + "...}' needs the u flag, which rejects this pattern. " + withFlag.getMessage());
            }
            if (escape.group("anchor") != null) {
                throw InvalidPatternException.unsupported(
                        "'" + escape.group() + "' is a plain letter in ECMAScript. Anchor with '^' and '$'.");
            }
        }
    }
}
