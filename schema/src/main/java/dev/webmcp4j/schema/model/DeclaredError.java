package dev.webmcp4j.schema.model;

import java.util.List;
import java.util.Optional;

/**
 * An entry of a toolset's {@code errors}.
 *
 * @param details admits objects only
 * @param javaName from {@code x-java-name}: a legal Java identifier
 */
public record DeclaredError(
        String code,
        Optional<String> description,
        Optional<Schema> details,
        Optional<String> javaName,
        Location location) {
    /** The codes that the runtime raises itself. A tool may list them, and a spec may not redefine them. */
    public static final List<String> BUILT_IN_CODES = List.of(
            "invalid_input",
            "input_too_large",
            "invalid_result",
            "internal_error",
            "cancelled",
            "deadline_exceeded",
            "busy",
            "confirmation_declined",
            "browser_upgrade_required",
            "revoked",
            "outcome_unknown",
            "unavailable",
            "forbidden");
}
