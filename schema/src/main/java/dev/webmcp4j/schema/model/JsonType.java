package dev.webmcp4j.schema.model;

import java.util.Locale;

/** A value of the {@code type} keyword. */
public enum JsonType {
    OBJECT,
    ARRAY,
    STRING,
    NUMBER,
    INTEGER,
    BOOLEAN,
    NULL;

    /** The name as a schema spells it. */
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the value has this type. {@code 3.0} is an integer, and every integer is a number. */
    public boolean admits(Node value) {
        return value.type() == this || (this == NUMBER && value.type() == INTEGER);
    }
}
