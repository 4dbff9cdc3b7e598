package dev.webmcp4j.samples.tradescript.page;

import static dev.webmcp4j.samples.tradescript.Jsons.at;
import static dev.webmcp4j.samples.tradescript.Jsons.items;
import static dev.webmcp4j.samples.tradescript.Jsons.json;
import static dev.webmcp4j.samples.tradescript.Jsons.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.testkit.Reply;
import dev.webmcp4j.testkit.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;

/** An agent that is told no target, control id, revision or channel. It reads them from the tools' answers. */
final class Agent {
    /** A control that the agent has found, and where. */
    record Found(Json target, Json descriptor) {
        String id() {
            return text(descriptor, "controlId");
        }

        Json argument() {
            return at(descriptor, "argsSchema/prefixItems/0");
        }
    }

    private final Tab tab;
    private final List<Json> surfaces;
    private final List<Found> controls = new ArrayList<>();

    Agent(Tab tab) {
        this.tab = tab;
        // The tool's description names this first target.
        surfaces = items(context(json(Site.SESSION)), "surfaces");
        for (Json surface : surfaces) {
            Json target = at(surface, "target");
            Json page =
                    Site.call(tab, "list_controls", "{'target': %s}", target).result();
            items(page, "controls").forEach(descriptor -> controls.add(new Found(target, descriptor)));
        }
    }

    Json context(Json target) {
        return Site.call(tab, "get_context", "{'target': %s}", target).result();
    }

    Json surface(Predicate<Json> wanted) {
        return surfaces.stream().filter(wanted).findFirst().orElseThrow();
    }

    Found controlThat(String does) {
        return control(found -> text(found.argument(), "description").contains(does));
    }

    /** The control to which this one's description points. */
    Found controlAfter(Found first) {
        return control(found -> text(first.argument(), "description").contains(found.id()));
    }

    Json revisions(Found control) {
        return at(context(control.target()), "revisions/" + text(control.descriptor(), "controllerId"));
    }

    Json run(Found control, Json argument) {
        return at(
                call(control, argument, revisions(control), UUID.randomUUID().toString())
                        .result(),
                "value");
    }

    Reply call(Found control, Json argument, Json revisions, String requestId) {
        String input = "{'target': %s, 'controlId': '%s', 'args': [%s], 'expectedRevisions': %s, 'requestId': '%s'}";
        return Site.call(tab, "call", input, control.target(), control.id(), argument, revisions, requestId);
    }

    private Found control(Predicate<Found> wanted) {
        List<Found> found = controls.stream().filter(wanted).toList();
        assertThat(found).hasSize(1);
        return found.get(0);
    }
}
