package dev.webmcp4j.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jcodings.specific.UTF8Encoding;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Syntax;
import org.joni.WarnCallback;
import org.joni.exception.ErrorMessages;
import org.joni.exception.JOniException;

/** An ECMAScript pattern that gives the same verdicts here as in a browser. Safe to share between threads. */
public final class EcmaPattern {
    private final String source;
    private final Alphabet alphabet;
    private final Regex regex;

    private EcmaPattern(String source, Alphabet alphabet) {
        this.source = source;
        this.alphabet = alphabet;
        this.regex = joni(Translator.translate(source, alphabet));
    }

    /**
     * Reads a pattern with the {@code u} flag, or without it where the flag rejects it.
     *
     * @throws InvalidPatternException if it is not ECMAScript either way, or cannot be matched exactly
     */
    public static EcmaPattern compile(String source) {
        try {
            return new EcmaPattern(source, Alphabet.CODE_POINTS);
        } catch (InvalidPatternException withFlag) {
            if (!withFlag.isSyntaxError()) {
                throw withFlag;
            }
            EcmaPattern withoutFlag = new EcmaPattern(source, Alphabet.CODE_UNITS);
            ForeignEscapes.refuse(source, withFlag);
            return withoutFlag;
        }
    }

    /** The pattern as it was written. */
    public String source() {
        return source;
    }

    /** Whether the pattern takes the {@code u} flag. */
    public boolean isUnicode() {
        return alphabet == Alphabet.CODE_POINTS;
    }

    /** Whether the pattern matches anywhere in a text, which must have no lone surrogates. */
    public boolean test(String text) {
        byte[] bytes = alphabet.encode(text);
        return regex.matcherNoRegion(bytes).search(0, bytes.length, Option.NONE) >= 0;
    }

    private static Regex joni(String translation) {
        byte[] bytes = translation.getBytes(UTF_8);
        try {
            return new Regex(
                    bytes, 0, bytes.length, Option.NONE, UTF8Encoding.INSTANCE, Syntax.RUBY, WarnCallback.NONE);
        } catch (JOniException e) {
            throw InvalidPatternException.unsupported(
                    ErrorMessages.INVALID_LOOK_BEHIND_PATTERN.equals(e.getMessage())
                            ? "On a JVM, each alternative of a lookbehind must have a fixed length, and hold no"
                                    + " lookahead, backreference or '$'."
                            : "A JVM cannot run it: " + e.getMessage() + ".");
        }
    }
}
