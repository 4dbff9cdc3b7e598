package dev.webmcp4j.schema.internal.parse;

import dev.webmcp4j.schema.Diagnostic;
import dev.webmcp4j.schema.internal.report.Problem;
import dev.webmcp4j.schema.model.Location;

/** A mistake after which the rest of a file can't be read. */
final class Unparsable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic diagnostic;

    Unparsable(Problem problem, Location where, String message) {
        super(message, null, false, false);
        diagnostic = problem.error(where, message);
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
