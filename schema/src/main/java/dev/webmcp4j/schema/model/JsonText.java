package dev.webmcp4j.schema.model;

import java.io.StringWriter;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Writes nodes as JSON text. */
final class JsonText {
    private static final JsonFactory FACTORY = new JsonFactory();
    private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");
    private static final Separators SEPARATORS = Separators.createDefaultInstance()
            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");

    private JsonText() {}

    static String compact(Node node) {
        return text(node, ObjectWriteContext.empty());
    }

    static String indented(Node node) {
        ObjectWriteContext indenting = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return new DefaultPrettyPrinter(SEPARATORS)
                        .withObjectIndenter(INDENT)
                        .withArrayIndenter(INDENT);
            }
        };
        return text(node, indenting) + "\n";
    }

    private static String text(Node node, ObjectWriteContext context) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(context, text)) {
            write(node, out);
        }
        return text.toString();
    }

    private static void write(Node node, JsonGenerator out) {
        if (node instanceof ObjectNode object) {
            out.writeStartObject();
            object.members().forEach((key, value) -> write(value, out.writeName(key)));
            out.writeEndObject();
        } else if (node instanceof ArrayNode array) {
            out.writeStartArray();
            array.items().forEach(item -> write(item, out));
            out.writeEndArray();
        } else if (node instanceof StringNode string) {
            out.writeString(string.value());
        } else if (node instanceof NumberNode number) {
            out.writeNumber(number.value());
        } else if (node instanceof BooleanNode flag) {
            out.writeBoolean(flag.value());
        } else {
            out.writeNull();
        }
    }
}
