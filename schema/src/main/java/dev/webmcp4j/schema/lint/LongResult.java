package dev.webmcp4j.schema.lint;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.internal.walk.Graphs;
import dev.webmcp4j.schema.model.Schema;
import dev.webmcp4j.schema.model.Tool;
import dev.webmcp4j.schema.model.Toolset;

/** Chrome's advice on the length of a tool's output, as far as a schema can show that it is not followed. */
final class LongResult implements Rule {
    private static final int BUDGET = 1_500;

    @Override
    public String id() {
        return "long-result";
    }

    @Override
    public void checkTool(Toolset toolset, Tool tool, Findings findings) {
        int longest = Graphs.reach(tool.outputSchema().stream().toList(), Schema::subschemas).stream()
                .mapToInt(schema -> schema.strings().maxLength().orElse(0))
                .max()
                .orElse(0);
        if (longest > BUDGET) {
            findings.add(
                    tool.location(),
                    "The result of " + Words.quote(tool.name()) + " may hold a text of " + Words.count(longest)
                            + " characters. Chrome advises at most " + Words.count(BUDGET)
                            + " for a whole output: consider paging.");
        }
    }
}
