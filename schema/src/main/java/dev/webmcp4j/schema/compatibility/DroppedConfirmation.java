package dev.webmcp4j.schema.compatibility;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.Tool;

/** A tool acts without the consent that it used to ask for. */
final class DroppedConfirmation implements Rule {
    @Override
    public void compareTools(Tool before, Tool now, Changes changes) {
        if (before.policy().confirm().isPresent() && now.policy().confirm().isEmpty()) {
            changes.breaking(
                    "dropped-confirmation",
                    now.location(),
                    Words.quote(now.name()) + " no longer asks the visitor before it runs.");
        }
    }
}
