package dev.webmcp4j.json;

/**
 * Not API. Lets the runtime's own parsers and codecs make values without a copy or a check: the caller gives up the
 * arrays, which hold no nulls and no name twice.
 *
 * @hidden
 */
public final class InternalJson {
    private InternalJson() {}

    public static JsonObject object(String[] names, Json[] values) {
        return new JsonObject(names, values);
    }

    public static JsonArray array(Json[] items) {
        return new JsonArray(items);
    }
}
