package dev.webmcp4j.runtime.internal.platform;

/** A value is past a limit of size or nesting. */
public final class TooLargeException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public TooLargeException(String message) {
        super(message);
    }
}
