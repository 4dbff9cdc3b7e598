package dev.webmcp4j.schema.compatibility;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.Toolset;
import java.util.function.ToIntFunction;

/** Calls that the toolset's settings let through are refused. */
final class StricterLimits implements Rule {
    private static final String ID = "stricter-limits";

    @Override
    public void compareToolsets(Toolset before, Toolset now, Changes changes) {
        compare("inputBytes", Toolset.Limits::inputBytes, before, now, changes);
        compare("resultBytes", Toolset.Limits::resultBytes, before, now, changes);
        compare("depth", Toolset.Limits::depth, before, now, changes);
        if (before.repair() && !now.repair()) {
            changes.breaking(ID, now.location(), "'repair' is off, so inputs that were mended are now refused.");
        }
    }

    private static void compare(
            String name, ToIntFunction<Toolset.Limits> limit, Toolset before, Toolset now, Changes changes) {
        int was = limit.applyAsInt(before.limits());
        int is = limit.applyAsInt(now.limits());
        if (is < was) {
            changes.breaking(
                    ID,
                    now.location(),
                    "The limit '" + name + "' went down from " + Words.count(was) + " to " + Words.count(is) + ".");
        }
    }
}
