package dev.webmcp4j.schema.compatibility;

import dev.webmcp4j.schema.internal.report.Words;
import dev.webmcp4j.schema.model.Tool;
import dev.webmcp4j.schema.model.Toolset;
import java.util.Set;
import java.util.stream.Collectors;

/** A tool that callers know is gone, or has another name. */
final class RemovedTool implements Rule {
    @Override
    public void compareToolsets(Toolset before, Toolset now, Changes changes) {
        Set<String> names = now.tools().stream().map(Tool::name).collect(Collectors.toSet());
        before.tools().stream()
                .filter(tool -> !names.contains(tool.name()))
                .forEach(tool -> changes.breaking(
                        "removed-tool", now.location(), "The tool " + Words.quote(tool.name()) + " is gone."));
    }
}
