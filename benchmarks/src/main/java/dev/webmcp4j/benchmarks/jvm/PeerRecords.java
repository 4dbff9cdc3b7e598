package dev.webmcp4j.benchmarks.jvm;

import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What one would write for Jackson. The union is flat and no default is filled in, which spares it work. */
final class PeerRecords {
    private PeerRecords() {}

    record Edit(String text, String genre, String audience, String mode) {}

    record Batch(List<Call> calls, Boolean stopOnError) {}

    record Call(
            Target target,
            String controlId,
            List<JsonNode> args,
            Map<String, Integer> expectedRevisions,
            String requestId) {}

    record Target(String scope, String chartId, String widgetId) {}
}
