package dev.webmcp4j.runtime;

/**
 * Tells a handler to stop, because its call was cancelled or revoked, or is past its deadline. Let it pass, unless the
 * handler has committed and has partial work to report.
 */
public final class CallCancelledException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String code;

    /** Made by the runtime, and by tests of code that catches it. */
    public CallCancelledException(String code) {
        super(code);
        this.code = code;
    }

    /** Why: {@code cancelled}, {@code deadline_exceeded} or {@code revoked}. */
    public String code() {
        return code;
    }
}
