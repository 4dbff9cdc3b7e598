package dev.webmcp4j.schema.lint;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.Tool;
import dev.webmcp4j.schema.model.Toolset;

/** Chrome's advice on the length of a tool's description. */
final class LongDescription implements Rule {
    private static final int BUDGET = 500;

    @Override
    public String id() {
        return "long-description";
    }

    @Override
    public void checkTool(Toolset toolset, Tool tool, Findings findings) {
        int length = Rule.length(tool.description());
        if (length > BUDGET) {
            findings.add(
                    tool.location(),
                    "The description of " + Words.quote(tool.name()) + " has " + Words.count(length)
                            + " characters. Chrome advises at most " + BUDGET + ".");
        }
    }
}
