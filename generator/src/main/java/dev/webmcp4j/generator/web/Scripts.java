package dev.webmcp4j.generator.web;

import dev.webmcp4j.generator.GeneratedFile;
import dev.webmcp4j.generator.Templates;
import dev.webmcp4j.schema.model.Toolset;
import java.util.Map;

/** The two ES modules that a page imports. */
public final class Scripts {
    private Scripts() {}

    /** {@code <toolset>.js}, which downloads the bundle of this name from its own folder. */
    public static GeneratedFile loader(Toolset toolset, String bundleFileName) {
        Map<String, Object> values = Map.of("toolset", toolset.name(), "bundle", bundleFileName);
        return new GeneratedFile(toolset.name() + ".js", Templates.render("web/loader.js.ftl", values));
    }

    /** {@code <toolset>.client.js}. */
    public static GeneratedFile client(Toolset toolset) {
        Map<String, Object> values =
                Map.of("toolset", toolset.name(), "isErrorEnvelope", toolset.envelope() == Toolset.Envelope.IS_ERROR);
        return new GeneratedFile(toolset.name() + ".client.js", Templates.render("web/client.js.ftl", values));
    }
}
