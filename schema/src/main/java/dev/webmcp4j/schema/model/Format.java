package dev.webmcp4j.schema.model;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The formats that are enforced. */
public enum Format {
    DATE_TIME,
    DATE,
    TIME,
    DURATION,
    EMAIL,
    HOSTNAME,
    IPV4,
    IPV6,
    URI,
    URI_REFERENCE,
    UUID;

    public static Optional<Format> named(String keyword) {
        return Stream.of(values())
                .filter(format -> format.keyword().equals(keyword))
                .findFirst();
    }

    /** The name as a schema spells it. */
    public String keyword() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
