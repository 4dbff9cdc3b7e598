package dev.webmcp4j.schema.pattern;

/** A pattern that is not ECMAScript, or would not mean the same on a JVM. The message says why, as a sentence. */
public final class InvalidPatternException extends Exception {
    private static final long serialVersionUID = 1L;

    InvalidPatternException(String reason) {
        super(reason);
    }
}
