package dev.webmcp4j.conformance;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.json.JsonString;

/** Reads the {@code ok} envelope. */
final class Envelopes {
    private Envelopes() {}

    /** {@code valid}, or the error's code. */
    static String verdict(Json envelope) {
        return member(envelope, "error") == null ? "valid" : text(member(envelope, "error"), "code");
    }

    static String verdictFor(boolean valid) {
        return valid ? "valid" : "invalid_input";
    }

    static Json member(Json object, String name) {
        return ((JsonObject) object).get(name);
    }

    static String text(Json object, String name) {
        return ((JsonString) member(object, name)).value();
    }
}
