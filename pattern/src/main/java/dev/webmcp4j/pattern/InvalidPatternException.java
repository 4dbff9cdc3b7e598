package dev.webmcp4j.pattern;

/** A pattern that is not ECMAScript, or would not mean the same on a JVM. The message says why, as a sentence. */
public final class InvalidPatternException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final boolean syntaxError;

    private InvalidPatternException(String reason, boolean syntaxError) {
        super(reason);
        this.syntaxError = syntaxError;
    }

    static InvalidPatternException syntax(String reason) {
        return new InvalidPatternException(reason, true);
    }

    static InvalidPatternException unsupported(String reason) {
        return new InvalidPatternException(reason, false);
    }

    /** Whether a browser rejects the pattern too. */
    public boolean isSyntaxError() {
        return syntaxError;
    }
}
