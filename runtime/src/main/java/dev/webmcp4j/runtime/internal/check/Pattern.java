package dev.webmcp4j.runtime.internal.check;

import dev.webmcp4j.runtime.internal.platform.Platform;
import dev.webmcp4j.runtime.internal.platform.Regex;

/** A schema's regular expression, with its source for messages. */
public final class Pattern {
    final String literal;
    private final Regex regex;

    public Pattern(String source, boolean unicode) {
        this.literal = "/" + source + "/";
        this.regex = Platform.current().regex(source, unicode);
    }

    boolean test(String text) {
        return regex.test(text);
    }
}
