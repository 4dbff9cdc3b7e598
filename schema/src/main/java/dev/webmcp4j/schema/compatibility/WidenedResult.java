package dev.webmcp4j.schema.compatibility;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.Tool;

/** A result may be something that callers were told it would never be. */
final class WidenedResult implements Rule {
    private static final String ID = "widened-result";

    @Override
    public void compareTools(Tool before, Tool now, Changes changes) {
        String subject = "The result of " + Words.quote(now.name());
        before.outputSchema().filter(promised -> !promised.isTrue()).ifPresent(promised -> now.outputSchema()
                .ifPresentOrElse(
                        result -> changes.widened(subject, promised, result, ID),
                        () -> changes.breaking(
                                ID,
                                now.location(),
                                subject + " has no 'outputSchema' any more, so it may be anything.")));
    }
}
