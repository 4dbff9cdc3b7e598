package dev.webmcp4j.json;

/** JSON's {@code null}. */
public final class JsonNull implements Json {
    /** The only instance. */
    public static final JsonNull INSTANCE = new JsonNull();

    private JsonNull() {}

    @Override
    public String toString() {
        return "null";
    }
}
