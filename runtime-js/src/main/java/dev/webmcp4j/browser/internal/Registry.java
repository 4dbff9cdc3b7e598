package dev.webmcp4j.browser.internal;

import dev.webmcp4j.browser.internal.Claim.Route;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * A toolset's registrations in this document, and the one claim that they serve. Claims take turns: each registers what
 * is missing, and takes over in one step if all went well. Between turns, what nobody needs is removed.
 */
final class Registry implements Registrar {
    static final String FAILED = "registration_failed";

    private final String toolset;
    private final JSObject waiting = Js.array();
    private List<Registration> registrations = new ArrayList<>(0);
    private @Nullable Claim current;
    private @Nullable Claim registering;
    private boolean retired;
    private boolean away;
    /** The page is back from the back/forward cache, and its tools have yet to be registered again. */
    private boolean returned;

    private Registry(String toolset) {
        this.toolset = toolset;
    }

    /** The first copy of a bundle to ask keeps the registry for all. */
    static Registrar of(String toolset) {
        return install(toolset, new Registry(toolset));
    }

    @Override
    public void submit(Claim claim) {
        Js.push(waiting, claim);
        advance();
    }

    @Override
    public void close(Claim claim) {
        if (claim == current) {
            current = null;
            retired = claim.getRetires();
            claim.report("closed", null);
            advance();
        }
    }

    @Override
    public @Nullable Route route(String tool) {
        Registration registration = find(tool);
        return registration == null ? null : registration.route();
    }

    @Override
    public void handleEvent(JSObject event) {
        boolean leaving = Js.text(event, "type").equals("pagehide");
        returned = away && !leaving;
        away = leaving;
        advance();
    }

    boolean isRegistering(Claim claim) {
        return claim == registering;
    }

    /** Unless a claim is being registered: tidies up, and gives the next its turn. */
    void advance() {
        while (registering == null) {
            sweep();
            boolean again = returned;
            returned = false;
            Claim claim = again ? current : shift(waiting);
            if (claim != null && (again || mayTakeOver(claim))) {
                register(claim, again);
            } else if (claim == null && !again) {
                return;
            }
        }
    }

    private boolean mayTakeOver(Claim claim) {
        if (retired) {
            refuse(claim, "retired", " was closed for good. Reload the page to expose it again.", null);
        } else if (current != null && !claim.getReplaces()) {
            refuse(claim, "already_exposed", " is already exposed. Close it, or pass replaceExisting.", null);
        } else {
            return true;
        }
        return false;
    }

    private void register(Claim claim, boolean again) {
        registering = claim;
        JSObject promises = Js.array();
        for (int i = 0; i < claim.getLength(); i++) {
            Route route = claim.get(i);
            Registration standing = find(route.getName());
            if (standing == null || !standing.route().getDescriptor().equals(route.getDescriptor())) {
                if (standing != null) {
                    standing.unregister();
                }
                Registration fresh = new Registration(this, claim, route);
                registrations.add(fresh);
                Js.push(promises, fresh.register());
            }
        }
        Promise.all(promises)
                .then(
                        done -> {
                            // The current exposure may have been closed for good meanwhile.
                            if (!again && mayTakeOver(claim)) {
                                takeOver(claim);
                            }
                            endTurn();
                        },
                        cause -> {
                            current = current == claim ? null : current;
                            refuse(claim, FAILED, " was refused by the browser. " + Js.describe(cause), cause);
                            endTurn();
                        });
    }

    private void takeOver(Claim claim) {
        Claim previous = current;
        current = claim;
        for (int i = 0; i < claim.getLength(); i++) {
            Registration registration = find(claim.get(i).getName());
            if (registration != null) {
                registration.assign(claim, claim.get(i));
            }
        }
        if (previous != null) {
            previous.report("replaced", null);
        }
        claim.report("exposed", null);
        claim.resolve(exposure(this, claim));
    }

    private void refuse(Claim claim, String code, String predicate, @Nullable JSObject cause) {
        claim.report("exposure_failed", code);
        claim.reject(Js.error("Error", code, toolset + predicate, cause));
    }

    private void endTurn() {
        registering = null;
        advance();
    }

    private void sweep() {
        List<Registration> all = registrations;
        registrations = new ArrayList<>(0);
        for (int i = 0; i < all.size(); i++) {
            Registration registration = all.get(i);
            if (registration.isNeededBy(away ? null : current)) {
                registrations.add(registration);
            } else {
                registration.unregister();
            }
        }
    }

    private @Nullable Registration find(String name) {
        for (int i = 0; i < registrations.size(); i++) {
            Registration registration = registrations.get(i);
            if (registration.isStanding() && registration.route().getName().equals(name)) {
                return registration;
            }
        }
        return null;
    }

    @JSBody(
            params = {"toolset", "registry"},
            script = """
                    const key = Symbol.for('dev.webmcp4j/' + toolset);
                    if (!document[key]) {
                      document[key] = registry;
                      ['pagehide', 'pageshow'].forEach(type => addEventListener(type, registry));
                    }
                    return document[key];""")
    private static native Registrar install(String toolset, Registrar registry);

    @JSBody(params = "queue", script = "return queue.shift() || null;")
    private static native @Nullable Claim shift(JSObject queue);

    @JSBody(
            params = {"registry", "claim"},
            script = "return {close: () => registry.close(claim)};")
    private static native JSObject exposure(Registrar registry, Claim claim);
}
