package dev.webmcp4j.browser.internal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The options of one {@code expose}, as they stood when it was called. */
final class Options {
    private final JSObject given;

    Options(JSObject given) {
        this.given = copy(given);
    }

    @Nullable
    JSObject get(String name) {
        return Js.get(given, name);
    }

    /** Tells {@code onEvent} in a microtask, so that nothing it does can disturb what is being reported. */
    void emit(String type, @Nullable String tool, @Nullable String code, double duration) {
        JSObject listener = get("onEvent");
        if (listener != null) {
            notify(listener, type, tool, code, duration);
        }
    }

    @JSBody(params = "options", script = "return Object.assign({}, options);")
    private static native JSObject copy(JSObject options);

    @JSBody(
            params = {"listener", "type", "tool", "code", "duration"},
            script = """
                    const event = Object.assign(
                      {type: type}, tool && {tool: tool}, code && {code: code}, duration >= 0 && {duration: duration});
                    Promise.resolve(event).then(listener).catch(console.error);""")
    private static native void notify(
            JSObject listener, String type, @Nullable String tool, @Nullable String code, double duration);
}
