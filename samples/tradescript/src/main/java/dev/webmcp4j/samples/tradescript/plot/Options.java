package dev.webmcp4j.samples.tradescript.plot;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.json.JsonObject;
import java.util.List;

/** Shorthand for ECharts' deeply nested JSON. */
final class Options {
    private Options() {}

    static JsonObject parse(String text) {
        return (JsonObject) Json.parse(text);
    }

    /** Names and values in turn. */
    static JsonObject object(Object... members) {
        JsonObject object = JsonObject.EMPTY;
        for (int i = 0; i < members.length; i += 2) {
            object = object.with((String) members[i], json(members[i + 1]));
        }
        return object;
    }

    static Json array(Object... items) {
        return json(List.of(items));
    }

    /** ECharts counts time in milliseconds. */
    static double millis(int seconds) {
        return seconds * 1000.0;
    }

    private static Json json(Object value) {
        if (value instanceof String text) {
            return Json.of(text);
        }
        if (value instanceof Number number) {
            return Json.of(number.doubleValue());
        }
        if (value instanceof Boolean flag) {
            return Json.of(flag);
        }
        if (value instanceof List<?> items) {
            return JsonArray.of(items.stream().map(Options::json).toList());
        }
        return (Json) value;
    }
}
