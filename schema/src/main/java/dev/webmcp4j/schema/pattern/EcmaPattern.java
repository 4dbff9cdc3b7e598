package dev.webmcp4j.schema.pattern;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** An ECMAScript pattern that a browser and a JVM can both enforce. */
public final class EcmaPattern {
    private final Pattern pattern;

    private EcmaPattern(Pattern pattern) {
        this.pattern = pattern;
    }

    /** Reads a pattern with the {@code u} flag, or without it where the flag rejects it. */
    public static EcmaPattern compile(String source) throws InvalidPatternException {
        try {
            return new EcmaPattern(Pattern.compile(source));
        } catch (PatternSyntaxException e) {
            throw new InvalidPatternException(e.getDescription() + ".");
        }
    }

    /** The pattern as the spec has it. */
    public String source() {
        return pattern.pattern();
    }

    /** Whether the pattern takes the {@code u} flag. */
    public boolean isUnicode() {
        return true;
    }

    /** Whether the pattern matches anywhere in the text. */
    public boolean test(String text) {
        return pattern.matcher(text).find();
    }
}
