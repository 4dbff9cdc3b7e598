package dev.webmcp4j.schema.lint;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.Tool;
import dev.webmcp4j.schema.model.Toolset;

/** Chrome's advice on the length of a parameter's description. */
final class LongParameterDescription implements Rule {
    private static final int BUDGET = 150;

    @Override
    public String id() {
        return "long-parameter-description";
    }

    @Override
    public void checkTool(Toolset toolset, Tool tool, Findings findings) {
        for (Parameter parameter : Parameter.all(tool.inputSchema())) {
            parameter.described().ifPresent(described -> {
                int length = Rule.length(described.annotations().description().orElseThrow());
                if (length > BUDGET) {
                    findings.add(
                            described.location(),
                            "The description of " + Words.quote(parameter.name()) + " has " + Words.count(length)
                                    + " characters. Chrome advises at most " + BUDGET + ".");
                }
            });
        }
    }
}
