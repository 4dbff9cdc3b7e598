package dev.webmcp4j.schema.compatibility;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.Tool;

/** An input that was valid is refused. */
final class NarrowedInput implements Rule {
    @Override
    public void compareTools(Tool before, Tool now, Changes changes) {
        changes.narrowed(
                "The input of " + Words.quote(now.name()),
                before.inputSchema(),
                now.inputSchema(),
                gap -> gap.isAboutPresence() ? "new-required-input" : "narrowed-input");
    }
}
