package dev.webmcp4j.browser.internal;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.runtime.Confirmation;
import dev.webmcp4j.runtime.internal.call.Call;
import dev.webmcp4j.runtime.internal.call.Fault;
import dev.webmcp4j.runtime.internal.call.Handler;
import dev.webmcp4j.runtime.internal.call.Limits;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;

/** Runs a handler that is written in JavaScript. */
final class ScriptHandler implements Handler {
    private final JSObject function;

    private ScriptHandler(JSObject function) {
        this.function = function;
    }

    static @Nullable Handler find(@Nullable JSObject handlers, String tool) {
        JSObject function = method(handlers, tool);
        return function == null ? null : new ScriptHandler(function);
    }

    @Override
    public void start(Json input, Call call) {
        Js.attempt(
                () -> invoke(function, JsonWriter.write(input), contextOf(call)),
                result -> succeed(result, call),
                thrown -> fail(thrown, call));
    }

    private static JSObject contextOf(Call call) {
        return context(
                JsonWriter.write(call.caller().bound()),
                () -> PageCall.of(call).signal(),
                request -> confirm(request, call),
                () -> {
                    String refusal = call.commit();
                    if (refusal != null) {
                        Js.raise(abortError(refusal));
                    }
                },
                call::remaining);
    }

    private static JSObject confirm(JSObject request, Call call) {
        Confirmation question =
                new Confirmation(Js.text(request, "title"), Js.text(request, "message"), Js.text(request, "preview"));
        return Js.promise((resolve, reject) -> {
            if (call.hasEnded()) {
                resolve.call(JSBoolean.valueOf(false));
            } else {
                call.caller().confirm(question, agreed -> resolve.call(JSBoolean.valueOf(agreed && !call.hasEnded())));
            }
        });
    }

    private static void succeed(JSObject result, Call call) {
        if (isToolError(result)) {
            fail(result, call);
            return;
        }
        try {
            call.succeed(read(result, call));
        } catch (IllegalArgumentException e) {
            call.withhold(String.valueOf(e.getMessage()));
        }
    }

    private static void fail(JSObject thrown, Call call) {
        Fault fault = isToolError(thrown) ? faultOf(thrown, call) : null;
        if (fault != null) {
            call.fail(fault);
            return;
        }
        if (!(Js.text(thrown, "name").equals("AbortError") && call.hasEnded())) {
            Js.log(call.tool().name() + " failed.", thrown);
        }
        call.crash();
    }

    private static @Nullable Fault faultOf(JSObject error, Call call) {
        JSObject given = Js.get(error, "details");
        try {
            JsonObject details = given == null ? null : (JsonObject) read(given, call);
            return new Fault(Js.text(error, "code"), Js.text(error, "message"), details);
        } catch (RuntimeException e) {
            Js.log("An error's details must be a JSON object.", null);
            return null;
        }
    }

    private static Json read(JSObject value, Call call) {
        Limits limits = call.toolset().limits();
        return JsonReader.read(value, limits.depth(), limits.resultBytes());
    }

    /** Why a handler must stop: what {@code commit} throws, and its signal's reason. */
    static JSObject abortError(String code) {
        return asAbortError(Js.error(code, "The call has been stopped: " + code, null));
    }

    @JSBody(params = "error", script = "error.name = 'AbortError'; return error;")
    private static native JSObject asAbortError(JSObject error);

    /** Takes methods from a class too, but not what every object inherits: a tool may be named {@code toString}. */
    @JSBody(
            params = {"owner", "name"},
            script =
                    "return owner && typeof owner[name] === 'function' && (!(name in {}) || Object.hasOwn(owner, name))"
                            + " ? owner[name].bind(owner) : null;")
    private static native @Nullable JSObject method(@Nullable JSObject owner, String name);

    @JSBody(
            params = {"handler", "input", "context"},
            script = "return handler(input, context);")
    private static native JSObject invoke(JSObject handler, JSObject input, JSObject context);

    @JSBody(params = "value", script = "return value instanceof Error && value.name === 'WebMcpToolError';")
    private static native boolean isToolError(JSObject value);

    @JSFunctor
    interface Ask extends JSObject {
        JSObject ask(JSObject request);
    }

    @JSFunctor
    interface Remaining extends JSObject {
        double millis();
    }

    @JSBody(
            params = {"bound", "signal", "confirm", "commit", "remaining"},
            script = """
                    return {
                      bound: bound, get signal() { return signal(); },
                      confirm: confirm, commit: commit, remaining: remaining,
                      error: (code, message, details) =>
                        Object.assign(new Error(message), {name: 'WebMcpToolError', code: code, details: details})
                    };""")
    private static native JSObject context(
            JSObject bound, Js.Supplier signal, Ask confirm, Js.Task commit, Remaining remaining);
}
