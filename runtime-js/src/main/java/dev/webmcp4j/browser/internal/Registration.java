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

    private Route route;
    /** Whose route it is; null while the claim that brought it is still being registered. */
    private @Nullable Claim owner;
    /** Calls whose answer would be lost if the tool were removed now. */
    private int holds;

    Registration(Registry registry, Route route) {
        this.registry = registry;
        this.route = route;
    }

    /** Promises to have registered, whether the browser throws, rejects or returns nothing. */
    JSObject register() {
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

    boolean isNeededBy(@Nullable Claim claim) {
        return holds > 0 || (claim != null && owner == claim);
    }

    private JSObject execute(JSObject input, JSObject options) {
        // The browsers that pass no signal are also those that drop the calls of a tool that is removed. They take
        // the answer in a microtask, so the next task is safe.
        if (Js.get(options, "signal") != null) {
            return dispatch(input, options);
        }
        holds++;
        JSObject answer = dispatch(input, options);
        Js.attempt(() -> answer, ignored -> Js.setTimeout(this::release, 0), null);
        return answer;
    }

    private JSObject dispatch(JSObject input, JSObject options) {
        return owner == null
                ? Js.after(registry.settled(), () -> route.execute(input, options))
                : route.execute(input, options);
    }

    private void release() {
        holds--;
        registry.sweep();
    }

    @JSBody(
            params = {"descriptor", "execute", "signal"},
            script = "return new Promise(resolve => resolve(document.modelContext.registerTool("
                    + "Object.assign(JSON.parse(descriptor), {execute: execute}), {signal: signal})));")
    private static native JSObject registerTool(String descriptor, Claim.Execute execute, AbortSignal signal);
}
