package dev.webmcp4j.samples.tradescript.terminal;

import dev.webmcp4j.samples.tradescript.api.ControllerId;
import dev.webmcp4j.samples.tradescript.api.RevisionConflict;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts each controller's changes, so that an agent cannot act on a state that it has not seen. */
public final class RevisionCounters {
    private final Map<ControllerId, Integer> counts = new EnumMap<>(ControllerId.class);

    /** The revisions that a mutation of this controller must expect. */
    public Map<String, Integer> of(ControllerId controller) {
        Map<String, Integer> revisions = new LinkedHashMap<>();
        if (controller == ControllerId.DRAWINGS) {
            // A drawing lands on whichever symbol the chart shows.
            revisions.putAll(of(ControllerId.CHART));
        }
        revisions.put(controller.value(), counts.getOrDefault(controller, 0));
        return revisions;
    }

    public void require(ControllerId controller, Map<String, Integer> expected) {
        Map<String, Integer> current = of(controller);
        current.forEach((key, revision) -> {
            Integer given = expected.get(key);
            if (!revision.equals(given)) {
                String message = given == null
                        ? "expectedRevisions needs '" + key + "', which is now " + revision + "."
                        : "'" + key + "' is at revision " + revision + ", not " + given + ". Read the state again.";
                throw new Refusal(new RevisionConflict(message, current));
            }
        });
    }

    void raise(ControllerId controller) {
        counts.merge(controller, 1, Integer::sum);
    }
}
