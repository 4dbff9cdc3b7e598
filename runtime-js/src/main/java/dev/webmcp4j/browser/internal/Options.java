package dev.webmcp4j.browser.internal;

import dev.webmcp4j.browser.AbortSignal;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The options of one {@code expose}, as they stood when it was called. */
public final class Options {
    private final JSObject given;

    Options(JSObject given) {
        this.given = copy(given);
    }

    /** The {@code confirm} option. */
    @JSFunctor
    public interface Confirm extends JSObject {
        JSObject ask(JSObject request, AbortSignal signal);
    }

    @JSBody(params = "lambda", script = "return lambda;")
    public static native JSObject function(Confirm lambda);

    @Nullable
    JSObject get(String name) {
        return Js.get(given, name);
    }

    /** Promises whatever the site's {@code confirm}, or else the built-in dialog, answers. */
    JSObject confirm(JSObject request, AbortSignal signal) {
        JSObject confirm = get("confirm");
        return confirm == null ? ConfirmDialog.ask(request, signal) : invoke(confirm, request, signal);
    }

    /** Tells {@code onEvent} in a microtask, so that nothing it does can disturb what is being reported. */
    void emit(String type, @Nullable String tool, @Nullable String code, double duration) {
        JSObject listener = get("onEvent");
        if (listener != null) {
            notify(listener, type, tool, code, duration, error -> Js.log("onEvent failed.", error));
        }
    }

    void emit(String type, @Nullable String code) {
        emit(type, null, code, -1);
    }

    @JSBody(params = "options", script = "return Object.assign({}, options);")
    private static native JSObject copy(JSObject options);

    @JSBody(
            params = {"confirm", "request", "signal"},
            script = "return confirm(request, signal);")
    private static native JSObject invoke(JSObject confirm, JSObject request, AbortSignal signal);

    @JSBody(
            params = {"listener", "type", "tool", "code", "duration", "failed"},
            script = """
                    const event = {type: type};
                    if (tool) event.tool = tool;
                    if (code) event.code = code;
                    if (duration >= 0) event.duration = duration;
                    Promise.resolve(event).then(e => listener(e)).catch(failed);""")
    private static native void notify(
            JSObject listener,
            String type,
            @Nullable String tool,
            @Nullable String code,
            double duration,
            Js.Callback failed);
}
