package dev.webmcp4j.testkit;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.json.JsonString;
import java.util.Optional;

/** What a tool answered, in either envelope. */
public final class Reply {
    private final String text;
    private final boolean mayBeOkEnvelope;

    /** Takes an envelope's text, and tells its kind by its shape. */
    public Reply(String text) {
        this(text, true);
    }

    Reply(String text, boolean mayBeOkEnvelope) {
        this.text = text;
        this.mayBeOkEnvelope = mayBeOkEnvelope;
    }

    /** The envelope, as the caller received it. */
    public String text() {
        return text;
    }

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
        return envelope instanceof JsonObject object && object.size() == 2 && saysOk(object, true)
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

    @Override
    public String toString() {
        return text;
    }

    private boolean saysOk(JsonObject envelope, boolean value) {
        return mayBeOkEnvelope && Json.of(value).equals(envelope.get("ok"));
    }

    private Optional<JsonObject> failure() {
        if (json() instanceof JsonObject envelope && envelope.get("error") instanceof JsonObject error) {
            boolean failed = saysOk(envelope, false) || Json.of(true).equals(envelope.get("isError"));
            return failed ? Optional.of(error) : Optional.empty();
        }
        return Optional.empty();
    }
}
