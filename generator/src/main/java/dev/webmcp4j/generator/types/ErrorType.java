package dev.webmcp4j.generator.types;

import java.util.Optional;

/** An error code. Its JSON is {@code {code, message, details}}, whatever the toolset's envelope. */
public final class ErrorType extends Declaration {
    private final String code;
    Optional<Fields> details = Optional.empty();

    ErrorType(Shape shape, Site site, String code) {
        super(shape, site);
        this.code = code;
    }

    public String code() {
        return code;
    }

    public Optional<Fields> details() {
        return details;
    }
}
