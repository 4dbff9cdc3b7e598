package dev.webmcp4j.samples.zeroslop.editor;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.EditResult;

/** An edit's outcome as JSON text, on its way from the server to the page, and from the page to the bundle. */
public final class Envelope {
    private Envelope() {}

    public static String write(Outcome<EditResult, EditError> outcome) {
        return outcome.fold(
                result -> EditResult.CODEC.encode(result).toString(), error -> ofError(EditError.CODEC.encode(error)));
    }

    public static String ofError(Json error) {
        return JsonObject.EMPTY
                .with("isError", Json.of(true))
                .with("error", error)
                .toString();
    }

    /** Throws {@link IllegalArgumentException} unless the text is a valid result, or an error that the tool lists. */
    public static Outcome<EditResult, EditError> read(String text) {
        Json json = Json.parse(text);
        Json error = json instanceof JsonObject envelope ? envelope.get("error") : null;
        return error == null
                ? Outcome.success(EditResult.CODEC.decode(json))
                : Outcome.failure(EditError.CODEC.decode(error));
    }
}
