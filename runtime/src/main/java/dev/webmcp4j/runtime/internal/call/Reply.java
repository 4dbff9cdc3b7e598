package dev.webmcp4j.runtime.internal.call;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a call: exactly one of a result and an error, and the envelope around it.
 *
 * @param envelope what the agent receives
 */
public record Reply(
        Json envelope, @Nullable Json result, @Nullable Fault error) {
    static Reply success(ToolsetContract toolset, Json result) {
        Json envelope = toolset.isErrorEnvelope()
                ? result
                : JsonObject.EMPTY.with("ok", Json.of(true)).with("result", result);
        return new Reply(envelope, result, null);
    }

    /** Wraps an error in the toolset's envelope. */
    public static Reply failure(ToolsetContract toolset, Fault fault) {
        boolean flat = toolset.isErrorEnvelope();
        JsonObject error =
                JsonObject.EMPTY.with("code", Json.of(fault.code())).with("message", Json.of(fault.message()));
        JsonObject details = fault.facts();
        if (details != null && !flat) {
            error = error.with("details", details);
        } else if (details != null) {
            for (int i = 0; i < details.size(); i++) {
                if (error.indexOf(details.nameAt(i)) < 0) {
                    error = error.with(details.nameAt(i), details.valueAt(i));
                }
            }
        }
        JsonObject envelope = JsonObject.EMPTY.with(flat ? "isError" : "ok", Json.of(flat));
        return new Reply(envelope.with("error", error), null, fault);
    }
}
