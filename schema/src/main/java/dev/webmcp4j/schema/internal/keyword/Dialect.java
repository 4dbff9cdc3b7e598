package dev.webmcp4j.schema.internal.keyword;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The versions of JSON Schema that a spec may use. */
public enum Dialect {
    DRAFT_07("draft-07", "json-schema.org/draft-07/schema"),
    DRAFT_2020_12("2020-12", "json-schema.org/draft/2020-12/schema", "json-schema.org/schema");

    private final String label;
    private final List<String> addresses;

    Dialect(String label, String... addresses) {
        this.label = label;
        this.addresses = List.of(addresses);
    }

    /** The dialect that a value of {@code $schema} names. */
    public static Optional<Dialect> named(String uri) {
        String address = uri.replaceAll("^https?://|#$", "");
        return Stream.of(values())
                .filter(dialect -> dialect.addresses.contains(address))
                .findFirst();
    }

    String label() {
        return label;
    }
}
