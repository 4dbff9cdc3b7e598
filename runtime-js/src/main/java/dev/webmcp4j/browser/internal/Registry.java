package dev.webmcp4j.browser.internal;

import dev.webmcp4j.browser.internal.Claim.Route;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * A toolset's registrations in this document, and the one claim that they serve. Claims take turns: each registers what
 * is missing, takes over in one step if all went well, and then sweeps away what nobody needs.
 */
final class Registry {
    static final String FAILED = "registration_failed";

    private final String toolset;
    private List<Registration> registrations = new ArrayList<>(0);
    private JSObject queue = Js.resolved(null);
    private @Nullable Claim current;
    private boolean registering;
    private boolean retired;
    private boolean away;

    private Registry(String toolset) {
        this.toolset = toolset;
        Js.on(Js.window(), "pagehide", this::leave);
        Js.on(Js.window(), "pageshow", this::comeBack);
    }

    /** Promises the exposure. The first copy of the bundle to come here keeps the registry for all. */
    static JSObject submit(String toolset, Claim claim) {
        if (!isInstalled(toolset)) {
            Registry registry = new Registry(toolset);
            install(toolset, registry::enqueue, registry::routeOf);
        }
        return submitToInstalled(toolset, claim);
    }

    /** Fulfilled when the claims that are waiting now have been dealt with. */
    JSObject settled() {
        return queue;
    }

    private JSObject enqueue(Claim claim) {
        return inTurn(() -> {
            refuseIfRetired();
            if (current != null && !claim.getReplaces()) {
                refuse("already_exposed", " is already exposed. Close that exposure, or pass replaceExisting.", null);
            }
            return Js.after(register(claim), () -> takeOver(claim));
        });
    }

    private JSObject inTurn(Js.Supplier work) {
        JSObject result = Js.after(queue, work);
        Js.Callback finish = ignored -> {
            registering = false;
            sweep();
        };
        queue = Js.attempt(() -> result, finish, finish);
        return Js.after(queue, () -> result);
    }

    private JSObject register(Claim claim) {
        registering = true;
        JSObject promises = Js.array();
        for (int i = 0; i < claim.getLength(); i++) {
            Route route = claim.get(i);
            Registration standing = find(route.getName());
            if (standing == null || !standing.route().getDescriptor().equals(route.getDescriptor())) {
                if (standing != null) {
                    standing.unregister();
                }
                Registration fresh = new Registration(this, route);
                registrations.add(fresh);
                Js.push(promises, fresh.register());
            }
        }
        return Js.attempt(
                () -> all(promises),
                null,
                cause -> refuse(FAILED, " was refused by the browser: " + Js.describe(cause), cause));
    }

    private JSObject takeOver(Claim claim) {
        refuseIfRetired();
        Claim previous = current;
        current = claim;
        assignTo(claim);
        if (previous != null) {
            previous.end("replaced", null);
        }
        return exposure(() -> close(claim));
    }

    private void assignTo(Claim claim) {
        for (int i = 0; i < claim.getLength(); i++) {
            Registration registration = find(claim.get(i).getName());
            if (registration != null) {
                registration.assign(claim, claim.get(i));
            }
        }
    }

    private void close(Claim claim) {
        if (current == claim) {
            retired = claim.getRetires();
            drop(claim, "closed", null);
        }
    }

    private void drop(Claim claim, String event, @Nullable String code) {
        current = null;
        claim.end(event, code);
        sweep();
    }

    private void leave() {
        away = true;
        sweep();
    }

    private void comeBack() {
        if (away) {
            away = false;
            inTurn(this::registerAgain);
        }
    }

    private @Nullable JSObject registerAgain() {
        Claim claim = current;
        return claim == null
                ? null
                : Js.attempt(() -> register(claim), ignored -> assignTo(claim), error -> {
                    Js.log("The tools were lost on returning to the page.", error);
                    if (current == claim) {
                        drop(claim, "exposure_failed", FAILED);
                    }
                });
    }

    /** Removes the tools that neither the current claim nor a call needs. A claim under way may yet want them. */
    void sweep() {
        if (registering) {
            return;
        }
        List<Registration> all = registrations;
        registrations = new ArrayList<>(0);
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isNeededBy(away ? null : current)) {
                registrations.add(all.get(i));
            } else {
                all.get(i).unregister();
            }
        }
    }

    /** The newest, since an older one of that name has been unregistered and only waits to be swept. */
    private @Nullable Registration find(String name) {
        for (int i = registrations.size() - 1; i >= 0; i--) {
            if (registrations.get(i).route().getName().equals(name)) {
                return registrations.get(i);
            }
        }
        return null;
    }

    /** For the generated client, on a host that cannot call tools itself. */
    private @Nullable JSObject routeOf(String name) {
        Registration registration = find(name);
        return registration == null ? null : registration.route();
    }

    private void refuseIfRetired() {
        if (retired) {
            refuse("retired", " was closed for good. Reload the page to expose it again.", null);
        }
    }

    private void refuse(String code, String predicate, @Nullable JSObject cause) {
        Js.raise(Js.error(code, "The toolset " + toolset + predicate, cause));
    }

    @JSFunctor
    interface Submit extends JSObject {
        JSObject submit(Claim claim);
    }

    @JSFunctor
    interface Lookup extends JSObject {
        @Nullable
        JSObject route(String name);
    }

    @JSBody(params = "toolset", script = "return Symbol.for('dev.webmcp4j/' + toolset) in document;")
    private static native boolean isInstalled(String toolset);

    @JSBody(
            params = {"toolset", "submit", "route"},
            script = "document[Symbol.for('dev.webmcp4j/' + toolset)] = {submit: submit, route: route};")
    private static native void install(String toolset, Submit submit, Lookup route);

    @JSBody(
            params = {"toolset", "claim"},
            script = "return document[Symbol.for('dev.webmcp4j/' + toolset)].submit(claim);")
    private static native JSObject submitToInstalled(String toolset, Claim claim);

    @JSBody(params = "promises", script = "return Promise.all(promises);")
    private static native JSObject all(JSObject promises);

    @JSBody(params = "close", script = "return {close: close};")
    private static native JSObject exposure(Js.Task close);
}
