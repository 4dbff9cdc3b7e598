package dev.webmcp4j.runtime;

import java.util.List;

/** A {@link Codec} refused a value. The message names each JSON Pointer, and what would be right there. */
public final class InvalidValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient List<Violation> violations;

    InvalidValueException(String message, List<Violation> violations) {
        super(message);
        this.violations = violations;
    }

    /** What is wrong: at least one violation, and at most twenty. */
    public List<Violation> violations() {
        return violations;
    }
}
