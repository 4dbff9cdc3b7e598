package dev.webmcp4j.schema.compatibility;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.Tool;
import java.util.List;

/** A hint is gone on which hosts base what they allow without asking, retry, or trust. */
final class WeakenedHint implements Rule {
    private static final List<String> RELIED_ON =
            List.of("readOnlyHint", "idempotentHint", "consequentialHint", "untrustedContentHint");

    @Override
    public void compareTools(Tool before, Tool now, Changes changes) {
        RELIED_ON.stream()
                .filter(hint ->
                        before.hints().getOrDefault(hint, false) && !now.hints().getOrDefault(hint, false))
                .forEach(hint -> changes.breaking(
                        "weakened-hint",
                        now.location(),
                        Words.quote(now.name()) + " no longer has '" + hint + "', which hosts rely on."));
    }
}
