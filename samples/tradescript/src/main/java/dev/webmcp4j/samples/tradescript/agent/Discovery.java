package dev.webmcp4j.samples.tradescript.agent;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.samples.tradescript.api.ControlDescriptor;
import dev.webmcp4j.samples.tradescript.api.ControlPage;
import dev.webmcp4j.samples.tradescript.api.ControlValue;
import dev.webmcp4j.samples.tradescript.api.ControllerId;
import dev.webmcp4j.samples.tradescript.api.ListControlsInput;
import dev.webmcp4j.samples.tradescript.api.SessionContext;
import dev.webmcp4j.samples.tradescript.api.Target;
import dev.webmcp4j.samples.tradescript.api.UnavailableControl;
import dev.webmcp4j.samples.tradescript.terminal.Control;
import dev.webmcp4j.samples.tradescript.terminal.Controls;
import dev.webmcp4j.samples.tradescript.terminal.Terminal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells one session what is mounted, and what it may do there. */
record Discovery(Terminal terminal, Session session) {
    SessionContext context(Target target) {
        session.policy().requireRead();
        Map<String, Map<String, Integer>> revisions = new LinkedHashMap<>();
        Map<String, Json> state = new LinkedHashMap<>();
        for (ControllerId controller : Surfaces.at(target).controllerIds()) {
            terminal.state(controller).ifPresent(value -> {
                state.put(controller.value(), ControlValue.CODEC.encode(value));
                revisions.put(controller.value(), terminal.revisions().of(controller));
            });
        }
        return new SessionContext(
                target,
                session.title(),
                Surfaces.MOUNTED,
                revisions,
                terminal.environment(),
                JsonObject.of(state),
                session.subscriptions().list().subscriptions());
    }

    ControlPage controls(ListControlsInput query) {
        List<ControllerId> mounted = Surfaces.at(query.target()).controllerIds();
        List<Control<?>> effective = new ArrayList<>();
        List<UnavailableControl> unavailable = new ArrayList<>();
        for (Control<?> control : Controls.all()) {
            if (mounted.contains(control.controller()) && matches(control, query)) {
                session.policy()
                        .denial(control)
                        .or(() -> terminal.environmentDenial(control))
                        .ifPresentOrElse(
                                denial -> unavailable.add(
                                        new UnavailableControl(control.id(), denial.authority(), denial.message())),
                                () -> effective.add(control));
            }
        }
        int start = Math.min(query.cursor(), effective.size());
        int end = Math.min(start + query.limit(), effective.size());
        int explained = Math.min(query.unavailableLimit().orElse(unavailable.size()), unavailable.size());
        return new ControlPage(
                effective.subList(start, end).stream().map(Discovery::describe).toList(),
                effective.size(),
                end < effective.size() ? Optional.of(end) : Optional.empty(),
                unavailable.subList(0, explained),
                unavailable.size(),
                explained < unavailable.size());
    }

    private static boolean matches(Control<?> control, ListControlsInput query) {
        return admits(query.controller(), control.controller().value())
                && admits(query.family(), control.family().value())
                && admits(query.accessClass(), control.accessClass())
                && admits(query.mutation(), control.mutation());
    }

    private static <T> boolean admits(Optional<T> filter, T value) {
        return filter.map(value::equals).orElse(true);
    }

    private static ControlDescriptor describe(Control<?> control) {
        return new ControlDescriptor(
                control.id(),
                control.controller(),
                control.accessClass(),
                control.family(),
                control.mutation(),
                Args.schema(control));
    }
}
