package dev.webmcp4j.browser.internal;

import dev.webmcp4j.browser.AbortSignal;
import dev.webmcp4j.browser.internal.Claim.Route;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** One tool as the browser knows it. It outlives a handover, which only points it at another route. */
final class Registration {
    private final Registry registry;
    private final AbortController controller = new AbortController();

    private Claim owner;
    private Route route;
    /** Calls whose answer would be lost if the tool were removed now. */
    private int holds;

    Registration(Registry registry, Claim owner, Route route) {
        this.registry = registry;
        this.owner = owner;
        this.route = route;
    }

    /** Promises to have registered, whether the browser throws, rejects or returns nothing. */
    Promise register() {
        return registerTool(route.getDescriptor(), this::execute, controller.getSignal());
    }

    void unregister() {
        controller.abort();
    }

    Route route() {
        return route;
    }

    void assign(Claim claim, Route claimed) {
        owner = claim;
        route = claimed;
    }

    boolean isStanding() {
        return !controller.getSignal().isAborted();
    }

    boolean isNeededBy(@Nullable Claim claim) {
        return isStanding() && (holds > 0 || owner == claim);
    }

    /**
     * The browsers that pass no signal are also those that drop the calls of a tool that is removed. They take the
     * answer in a microtask, so the next task is safe.
     */
    private Promise execute(JSObject input, JSObject options) {
        boolean fragile = Js.get(options, "signal") == null;
        holds += fragile ? 1 : 0;
        Promise answer = registry.isRegistering(owner)
                ? whenSettled(owner.getPromise(), route, input, options)
                : route.execute(input, options);
        if (fragile) {
            inTaskAfter(answer, ignored -> {
                holds--;
                registry.advance();
            });
        }
        return answer;
    }

    @JSBody(
            params = {"descriptor", "execute", "signal"},
            script = "return new Promise(resolve => resolve(document.modelContext.registerTool("
                    + "Object.assign(JSON.parse(descriptor), {execute: execute}), {signal: signal})));")
    private static native Promise registerTool(String descriptor, Js.Function execute, AbortSignal signal);

    /** An agent may call a tool while the others of its claim could still be refused. */
    @JSBody(
            params = {"claimed", "route", "input", "options"},
            script = "return Promise.allSettled([claimed]).then(() => route.execute(input, options));")
    private static native Promise whenSettled(Promise claimed, Route route, JSObject input, JSObject options);

    @JSBody(
            params = {"promise", "task"},
            script = "promise.then(() => setTimeout(task));")
    private static native void inTaskAfter(Promise promise, Js.Callback task);
}
