package dev.webmcp4j.samples.tradescript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.json.JsonNumber;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.json.JsonString;
import java.util.List;

/** Reads and writes JSON briefly. */
public final class Jsons {
    private Jsons() {}

    /** Parses a format string in which single quotes stand for double ones. */
    public static Json json(String template, Object... values) {
        return Json.parse(template.replace('\'', '"').formatted(values));
    }

    /** Follows a path such as {@code events/0/value}. */
    public static Json at(Json root, String path) {
        Json value = root;
        for (String step : path.split("/")) {
            value = value instanceof JsonArray array
                    ? array.get(Integer.parseInt(step))
                    : ((JsonObject) value).get(step);
            assertThat(value).as("%s in %s", path, root).isNotNull();
        }
        return value;
    }

    public static String text(Json root, String path) {
        return ((JsonString) at(root, path)).value();
    }

    public static double number(Json root, String path) {
        return ((JsonNumber) at(root, path)).value();
    }

    public static List<Json> items(Json root, String path) {
        return ((JsonArray) at(root, path)).asList();
    }
}
