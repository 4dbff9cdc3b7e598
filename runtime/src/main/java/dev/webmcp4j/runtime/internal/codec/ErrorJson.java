package dev.webmcp4j.runtime.internal.codec;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.runtime.ToolError;

/** An error as its codec has it: {@code {code, message, details}}. */
public final class ErrorJson {
    private ErrorJson() {}

    public static String message(Json error) {
        return new ObjectReader(error).required("message", Mappings.STRING);
    }

    public static JsonObject details(Json error) {
        return new ObjectReader(error).defaulted("details", Mappings.OBJECT, JsonObject.EMPTY);
    }

    public static Json write(ToolError error) {
        return new ObjectWriter(3)
                .required("code", Mappings.STRING, error.code())
                .required("message", Mappings.STRING, error.message())
                .optional("details", Mappings.OBJECT, error.details())
                .toJson();
    }
}
