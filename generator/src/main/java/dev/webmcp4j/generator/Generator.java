package dev.webmcp4j.generator;

import dev.webmcp4j.generator.checks.Checks;
import dev.webmcp4j.generator.java.JavaSources;
import dev.webmcp4j.generator.names.ToolsetNames;
import dev.webmcp4j.generator.web.EntryClass;
import dev.webmcp4j.generator.web.PageHandlers;
import dev.webmcp4j.generator.web.Scripts;
import dev.webmcp4j.schema.contract.Contracts;
import dev.webmcp4j.schema.model.Tool.RunsOn;
import dev.webmcp4j.schema.model.Toolset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Everything that is made from a toolset. Equal toolsets give equal bytes. */
public final class Generator {
    private Generator() {}

    /** The types, handlers interfaces and toolset class, and the validators behind them. */
    public static List<GeneratedFile> javaSources(Toolset toolset) {
        Checks checks = new Checks(toolset);
        List<GeneratedFile> files = new ArrayList<>(JavaSources.of(toolset, checks));
        files.addAll(checks.files());
        return files;
    }

    /** The binary name of the interface that a site's page handlers implement. */
    public static String pageHandlersInterface(Toolset toolset) {
        return ToolsetNames.of(toolset).handlers(RunsOn.PAGE).reflectionName();
    }

    /** The class from which TeaVM compiles the bundle. */
    public static GeneratedFile entryClass(Toolset toolset, Optional<PageHandlers> handlers) {
        return EntryClass.of(toolset, new Checks(toolset), handlers);
    }

    /** The browser's files that stand beside the bundle of this name. */
    public static List<GeneratedFile> webFiles(Toolset toolset, String bundleFileName) {
        return List.of(
                Scripts.loader(toolset, bundleFileName),
                Scripts.client(toolset),
                new GeneratedFile(toolset.name() + ".tools.json", Contracts.toolsJson(toolset)));
    }
}
