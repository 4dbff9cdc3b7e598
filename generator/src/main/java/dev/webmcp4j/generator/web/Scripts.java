package dev.webmcp4j.generator.web;

import dev.webmcp4j.generator.GeneratedFile;
import dev.webmcp4j.schema.model.Toolset;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Map;

/** The two ES modules that a page imports. */
public final class Scripts {
    private static final Configuration TEMPLATES = templates();

    private Scripts() {}

    /** {@code <toolset>.js}, which downloads the bundle of this name from its own folder. */
    public static GeneratedFile loader(Toolset toolset, String bundleFileName) {
        Map<String, Object> values = Map.of("toolset", toolset.name(), "bundle", bundleFileName);
        return new GeneratedFile(toolset.name() + ".js", render("loader.js.ftl", values));
    }

    /** {@code <toolset>.client.js}. */
    public static GeneratedFile client(Toolset toolset) {
        Map<String, Object> values =
                Map.of("toolset", toolset.name(), "isErrorEnvelope", toolset.envelope() == Toolset.Envelope.IS_ERROR);
        return new GeneratedFile(toolset.name() + ".client.js", render("client.js.ftl", values));
    }

    private static String render(String template, Map<String, Object> values) {
        StringWriter text = new StringWriter();
        try {
            TEMPLATES.getTemplate(template).process(values, text);
        } catch (IOException | TemplateException e) {
            throw new IllegalStateException("The template " + template + " is broken", e);
        }
        return text.toString();
    }

    private static Configuration templates() {
        Configuration templates = new Configuration(Configuration.VERSION_2_3_34);
        templates.setClassForTemplateLoading(Scripts.class, "");
        templates.setDefaultEncoding("UTF-8");
        templates.setLocalizedLookup(false);
        templates.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        return templates;
    }
}
