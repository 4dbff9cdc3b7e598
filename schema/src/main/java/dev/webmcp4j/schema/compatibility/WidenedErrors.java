package dev.webmcp4j.schema.compatibility;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.DeclaredError;
import dev.webmcp4j.schema.model.Tool;

/** A tool fails in a new way, or tells less about a failure. */
final class WidenedErrors implements Rule {
    private static final String ID = "widened-error";

    @Override
    public void compareTools(Tool before, Tool now, Changes changes) {
        for (DeclaredError error : now.errors()) {
            before.errors().stream()
                    .filter(earlier -> earlier.code().equals(error.code()))
                    .findFirst()
                    .ifPresentOrElse(
                            earlier -> compareDetails(earlier, error, changes),
                            () -> changes.cannotTell(
                                    now.location(),
                                    Words.quote(now.name()) + " may now fail with " + Words.quote(error.code())
                                            + ", which breaks those that handle only the codes they know."));
        }
    }

    private static void compareDetails(DeclaredError before, DeclaredError now, Changes changes) {
        String subject = "The error " + Words.quote(now.code());
        before.details().ifPresent(promised -> now.details()
                .ifPresentOrElse(
                        details -> changes.widened(subject, promised, details, ID),
                        () -> changes.breaking(ID, now.location(), subject + " has no details any more.")));
    }
}
