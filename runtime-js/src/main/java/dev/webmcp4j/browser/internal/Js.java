package dev.webmcp4j.browser.internal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The bits of JavaScript itself that the runtime uses. TeaVM's own bindings of them bring its object wrappers along. */
public final class Js {
    private Js() {}

    /** A function of no arguments and no result. */
    @JSFunctor
    public interface Task extends JSObject {
        void run();
    }

    /** A function of no arguments. */
    @JSFunctor
    public interface Supplier extends JSObject {
        @Nullable
        JSObject get();
    }

    /** A function of one argument and no result. */
    @JSFunctor
    public interface Callback extends JSObject {
        void call(JSObject value);
    }

    /** What settles a promise. */
    @JSFunctor
    public interface Settle extends JSObject {
        void call(@Nullable JSObject value);
    }

    /** The argument of a promise's constructor. */
    @JSFunctor
    public interface Executor extends JSObject {
        void execute(Settle resolve, Settle reject);
    }

    @JSBody(script = "return {};")
    public static native JSObject object();

    @JSBody(script = "return [];")
    public static native JSObject array();

    @JSBody(
            params = {"array", "item"},
            script = "array.push(item);")
    public static native void push(JSObject array, JSObject item);

    /** Gives a value another static type, without the check that a cast would make. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    @JSBody(params = "value", script = "return value;")
    public static native <T extends JSObject> T as(@Nullable JSObject value);

    @JSBody(params = "lambda", script = "return lambda;")
    public static native JSObject function(Supplier lambda);

    @JSBody(params = "lambda", script = "return lambda;")
    public static native JSObject function(Callback lambda);

    /** A property, or null if it or its owner is missing. */
    @JSBody(
            params = {"owner", "name"},
            script = "const value = owner == null ? null : owner[name]; return value === undefined ? null : value;")
    public static native @Nullable JSObject get(@Nullable JSObject owner, String name);

    /** A property that is text, or else the empty text. */
    @JSBody(
            params = {"owner", "name"},
            script = "const value = owner && owner[name]; return typeof value === 'string' ? value : '';")
    public static native String text(@Nullable JSObject owner, String name);

    @JSBody(
            params = {"owner", "name", "value"},
            script = "owner[name] = value;")
    public static native void set(JSObject owner, String name, JSObject value);

    @JSBody(params = "value", script = "return String(value);")
    public static native String describe(@Nullable JSObject value);

    @JSBody(params = "executor", script = "return new Promise(executor);")
    public static native JSObject promise(Executor executor);

    @JSBody(params = "value", script = "return Promise.resolve(value);")
    public static native JSObject resolved(@Nullable JSObject value);

    /** Does the work now, and waits for it if it gives a promise. {@code failed} also gets what {@code done} throws. */
    @JSBody(
            params = {"work", "done", "failed"},
            script = "return new Promise(resolve => resolve(work())).then(done).catch(failed);")
    static native JSObject attempt(Supplier work, @Nullable Callback done, @Nullable Callback failed);

    /** Does the work once the promise has been fulfilled. */
    @JSBody(
            params = {"promise", "work"},
            script = "return promise.then(work);")
    static native JSObject after(JSObject promise, Supplier work);

    @JSBody(
            params = {"task", "millis"},
            script = "return setTimeout(task, millis);")
    static native int setTimeout(Task task, int millis);

    @JSBody(params = "timer", script = "clearTimeout(timer);")
    static native void clearTimeout(int timer);

    @JSBody(
            params = {"target", "type", "listener"},
            script = "target.addEventListener(type, listener);")
    static native void on(JSObject target, String type, Task listener);

    @JSBody(script = "return self;")
    static native JSObject window();

    @JSBody(
            params = {"code", "message", "cause"},
            script = "return Object.assign(new Error(message, cause ? {cause: cause} : {}), {code: code});")
    static native JSObject error(String code, String message, @Nullable JSObject cause);

    @JSBody(params = "error", script = "throw error;")
    static native JSObject raise(JSObject error);

    @JSBody(
            params = {"problem", "cause"},
            script = "console.error('WebMCP: %s', problem, cause === null ? '' : cause);")
    public static native void log(String problem, @Nullable JSObject cause);
}
