package dev.webmcp4j.schema.lint;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.Tool;
import dev.webmcp4j.schema.model.Toolset;

/** Chrome's advice on the length of a tool's name. */
final class LongName implements Rule {
    private static final int BUDGET = 30;

    @Override
    public String id() {
        return "long-name";
    }

    @Override
    public void checkTool(Toolset toolset, Tool tool, Findings findings) {
        int length = tool.name().length();
        if (length > BUDGET) {
            findings.add(
                    tool.location(),
                    Words.quote(tool.name()) + " has " + length + " characters. Chrome advises at most " + BUDGET
                            + ".");
        }
    }
}
