package dev.webmcp4j.browser.internal;

import dev.webmcp4j.browser.AbortSignal;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.runtime.Confirmation;
import dev.webmcp4j.runtime.ToolContext;
import dev.webmcp4j.runtime.internal.call.BlockingContext;
import dev.webmcp4j.runtime.internal.call.Call;
import dev.webmcp4j.runtime.internal.call.Caller;
import dev.webmcp4j.runtime.internal.call.Fault;
import dev.webmcp4j.runtime.internal.call.Handler;
import dev.webmcp4j.runtime.internal.call.Limits;
import dev.webmcp4j.runtime.internal.call.Pipeline;
import dev.webmcp4j.runtime.internal.call.Reply;
import dev.webmcp4j.runtime.internal.call.ToolContract;
import dev.webmcp4j.runtime.internal.call.ToolsetContract;
import dev.webmcp4j.runtime.internal.call.Traffic;
import dev.webmcp4j.runtime.internal.platform.TooLargeException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;

/** The browser's side of one call. Its abort controllers are made only if someone asks, as most calls need none. */
public final class PageCall implements Caller {
    private final Call call;
    private final Options options;
    private final Traffic.Session session;
    private final JsonObject bound;
    private final @Nullable AbortSignal callersSignal;
    private final double started = Performance.now();

    private Js.@Nullable Settle resolve;
    private @Nullable JSObject stopListening;
    /** Aborts when the handler should stop. */
    private @Nullable AbortController work;
    /** Aborts when the call ends in any way, which takes its questions away. */
    private @Nullable AbortController questions;

    PageCall(
            ToolsetContract toolset,
            ToolContract tool,
            Options options,
            Traffic.Session session,
            JsonObject bound,
            @Nullable AbortSignal callersSignal) {
        this.call = new Call(toolset, tool, this, new BrowserScheduler());
        this.options = options;
        this.session = session;
        this.bound = bound;
        this.callersSignal = callersSignal;
    }

    /** The page's call behind a Java handler's context. */
    public static PageCall of(ToolContext context) {
        return of(((BlockingContext) context).call());
    }

    static PageCall of(Call call) {
        return (PageCall) call.caller();
    }

    /** Promises the envelope. */
    JSObject start(JSObject input, Handler handler) {
        options.emit("call_started", call.tool().name(), null, -1);
        return Js.promise((settle, reject) -> {
            resolve = settle;
            try {
                if (callersSignal != null) {
                    stopListening = listen(callersSignal, call::cancel);
                }
                enter(input, handler);
            } catch (Throwable e) {
                log(call.tool().name() + " failed.", e);
                call.crash();
            }
        });
    }

    private void enter(JSObject input, Handler handler) {
        String text = asText(input);
        if (text != null) {
            Pipeline.start(call, text, handler);
            return;
        }
        Limits limits = call.toolset().limits();
        Json value;
        try {
            value = JsonReader.read(orEmpty(input), limits.depth(), limits.inputBytes());
        } catch (IllegalArgumentException e) {
            call.end(
                    e instanceof TooLargeException
                            ? Pipeline.tooLarge(call.toolset())
                            : Pipeline.notJson(call.toolset()));
            return;
        }
        Pipeline.start(call, value, handler);
    }

    /** The handler's signal. */
    public AbortSignal signal() {
        return work().getSignal();
    }

    private AbortController work() {
        if (work == null) {
            work = new AbortController();
        }
        return work;
    }

    @Override
    public JsonObject bound() {
        return bound;
    }

    @Override
    public @Nullable Fault admit(Call admitted) {
        return session.admit(admitted, callersSignal != null);
    }

    @Override
    public boolean hasCancelled() {
        return callersSignal != null && callersSignal.isAborted();
    }

    @Override
    public void confirm(Confirmation question, Answer answer) {
        if (questions == null) {
            questions = new AbortController();
        }
        AbortSignal over = questions.getSignal();
        JSObject request = request(call.tool().descriptor(), question.title(), question.message(), question.preview());
        Js.attempt(
                () -> Js.promise((settle, reject) -> {
                    Js.on(over, "abort", () -> settle.call(null));
                    Js.attempt(() -> options.confirm(request, over), settle::call, reject::call);
                }),
                agreed -> answer.give(isTrue(agreed)),
                error -> {
                    Js.log("The confirmation failed, which counts as no.", error);
                    answer.give(false);
                });
    }

    @Override
    public void reply(Reply reply) {
        if (resolve != null) {
            resolve.call(JsonWriter.write(reply.envelope()));
        }
        Fault error = reply.error();
        options.emit(
                "call_ended", call.tool().name(), error == null ? null : error.code(), Performance.now() - started);
        if (stopListening != null) {
            invoke(stopListening);
        }
        if (questions != null) {
            questions.abort();
        }
    }

    @Override
    public void interrupt(String code) {
        work().abort(ScriptHandler.abortError(code));
    }

    @Override
    public void log(String problem, @Nullable Throwable cause) {
        Js.log(problem, cause == null ? null : JSExceptions.getJSException(cause));
    }

    /** Returns what takes the listener off again, since a caller may use one signal for many calls. */
    @JSBody(
            params = {"signal", "listener"},
            script = "signal.addEventListener('abort', listener);"
                    + " return () => signal.removeEventListener('abort', listener);")
    private static native JSObject listen(AbortSignal signal, Js.Task listener);

    @JSBody(params = "task", script = "task();")
    private static native void invoke(JSObject task);

    @JSBody(params = "input", script = "return typeof input === 'string' ? input : null;")
    private static native @Nullable String asText(JSObject input);

    @JSBody(params = "input", script = "return input === undefined ? {} : input;")
    private static native JSObject orEmpty(JSObject input);

    @JSBody(params = "answer", script = "return answer === true;")
    private static native boolean isTrue(JSObject answer);

    @JSBody(
            params = {"descriptor", "title", "message", "preview"},
            script = "const tool = JSON.parse(descriptor);"
                    + " return {tool: tool.name, title: title || tool.title || tool.name,"
                    + " message: message, preview: preview};")
    private static native JSObject request(String descriptor, String title, String message, String preview);
}
