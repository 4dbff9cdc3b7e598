package dev.webmcp4j.testkit;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.json.JsonString;
import java.util.Optional;

/**
 * What a tool answered, in either envelope.
 *
 * @param text the envelope, as the caller received it
 */
public record Reply(String text) {
    /** The whole envelope. */
    public Json json() {
        return Json.parse(text);
    }

    /** Whether the call failed. */
    public boolean isError() {
        return failure().isPresent();
    }

    /**
     * The result, without its envelope.
     *
     * @throws AssertionError if the call failed
     */
    public Json result() {
        if (isError()) {
            throw new AssertionError("Expected a result, but the call failed: " + text);
        }
        Json envelope = json();
        return envelope instanceof JsonObject object
                        && object.size() == 2
                        && Json.of(true).equals(object.get("ok"))
                ? object.asMap().getOrDefault("result", envelope)
                : envelope;
    }

    /**
     * The error: its code, its message and any details.
     *
     * @throws AssertionError if the call succeeded
     */
    public JsonObject error() {
        return failure().orElseThrow(() -> new AssertionError("Expected an error, but the call succeeded: " + text));
    }

    /**
     * The error's code, such as {@code invalid_input}.
     *
     * @throws AssertionError if the call succeeded
     */
    public String errorCode() {
        if (error().get("code") instanceof JsonString code) {
            return code.value();
        }
        throw new AssertionError("The error has no code: " + text);
    }

    private Optional<JsonObject> failure() {
        if (json() instanceof JsonObject envelope && envelope.get("error") instanceof JsonObject error) {
            boolean failed =
                    Json.of(false).equals(envelope.get("ok")) || Json.of(true).equals(envelope.get("isError"));
            return failed ? Optional.of(error) : Optional.empty();
        }
        return Optional.empty();
    }
}
