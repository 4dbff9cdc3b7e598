package dev.webmcp4j.schema.internal.keyword;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The versions of JSON Schema that a spec may use. */
public enum Dialect {
    DRAFT_07("draft-07", "draft-07/schema"),
    DRAFT_2020_12("2020-12", "(draft/2020-12/)?schema");

    private final String label;
    private final Pattern addresses;

    Dialect(String label, String paths) {
        this.label = label;
        this.addresses = Pattern.compile("https?://json-schema\\.org/" + paths + "#?");
    }

    /** The dialect that a value of {@code $schema} names. */
    public static Optional<Dialect> named(String uri) {

        return Stream.of(values())
                .filter(dialect -> dialect.addresses.matcher(uri).matches())
                .findFirst();
    }

    String label() {
        return label;
    }
}
