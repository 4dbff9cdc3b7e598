package dev.webmcp4j.server.mcp;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.json.JsonNull;
import dev.webmcp4j.json.JsonObject;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts between our JSON values and the SDK's maps and records. */
final class SdkJson {
    static final McpJsonMapper MAPPER = McpJsonDefaults.getMapper();

    /** The pipeline validates input and results, with the page's verdicts; the SDK must not get in first. */
    static final JsonSchemaValidator NO_VALIDATION =
            (schema, value) -> JsonSchemaValidator.ValidationResponse.asValid("");

    private SdkJson() {}

    static <T> T toSdk(Json json, Class<T> type) {
        try {
            return MAPPER.readValue(json.toString(), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Not by way of text, in which a number too large for a double would come out as a string. */
    static Json fromSdk(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Json> members = new LinkedHashMap<>();
            map.forEach((name, member) -> members.put(name.toString(), fromSdk(member)));
            return JsonObject.of(members);
        } else if (value instanceof List<?> list) {
            return JsonArray.of(list.stream().map(SdkJson::fromSdk).toList());
        } else if (value instanceof Number number) {
            return Json.of(number.doubleValue());
        } else if (value instanceof Boolean flag) {
            return Json.of(flag);
        }
        return value == null ? JsonNull.INSTANCE : Json.of(value.toString());
    }
}
