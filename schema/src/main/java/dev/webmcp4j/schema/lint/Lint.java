package dev.webmcp4j.schema.lint;

import dev.webmcp4j.schema.Diagnostic;
import dev.webmcp4j.schema.Diagnostic.Severity;
import dev.webmcp4j.schema.internal.report.Report;
import dev.webmcp4j.schema.model.Toolset;
import java.util.List;

/** Finds what hosts refuse or agents get wrong, though the spec is valid. */
public final class Lint {
    static final List<Rule> RULES = List.of(
            new LongName(),
            new LongDescription(),
            new LongParameterDescription(),
            new LongResult(),
            new UndescribedParameter(),
            new UntypedParameter(),
            new UnboundedInput(),
            new RootUnion(),
            new RecursiveInput(),
            new TooManyTools(),
            new LargeDescriptors(),
            new UnusedError());

    private Lint() {}

    /** Warnings, sorted by position, from the rules that the spec's {@code lintIgnore} has not silenced. */
    public static List<Diagnostic> check(Toolset toolset) {
        Report report = new Report();
        for (Rule rule : RULES) {
            if (toolset.silencedLint().contains(rule.id())) {
                continue;
            }
            Rule.Findings findings =
                    (where, message) -> report.add(new Diagnostic(where, Severity.WARNING, rule.id(), message));
            rule.checkToolset(toolset, findings);
            toolset.tools().stream()
                    .filter(tool -> !tool.silencedLint().contains(rule.id()))
                    .forEach(tool -> rule.checkTool(toolset, tool, findings));
        }
        return report.sorted();
    }
}
