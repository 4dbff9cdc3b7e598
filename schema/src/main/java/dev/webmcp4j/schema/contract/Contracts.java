package dev.webmcp4j.schema.contract;

import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.Schema;
import dev.webmcp4j.schema.model.Tool;
import dev.webmcp4j.schema.model.Toolset;

/** The advertised form of schemas, tools and toolsets. Equal models give equal text. */
public final class Contracts {
    /** Our key in the {@code _meta} of a tool list and of each tool. */
    public static final String META = "dev.webmcp4j";

    /** The key in a tool's {@link #META} that lists, by JSON Pointer, the schemas whose {@code x-trim} was left out. */
    public static final String TRIM = "trim";

    private Contracts() {}

    /** A schema that stands alone: other files pulled in, references inlined unless recursive. */
    public static Node standAlone(Schema schema) {
        return new StandAlone(false).of(schema);
    }

    /** {@link #standAlone} as compact JSON text. */
    public static String schema(Schema schema) {
        return standAlone(schema).toJson();
    }

    /**
     * What a page registers: {@code name}, {@code title}, {@code description}, {@code inputSchema},
     * {@code annotations}, and an {@code outputSchema} that covers the whole envelope, failures included. Compact. A
     * tool without an {@code outputSchema} advertises none.
     */
    public static String descriptor(Toolset toolset, Tool tool) {
        return ToolList.descriptor(tool, tool.outputSchema().map(result -> EnvelopeSchema.of(toolset, tool))).node().toJson();
    }

    /** The content of {@code <toolset>.tools.json}, which reads back as a spec to the same contract. Indented. */
    public static String toolsJson(Toolset toolset) {
        return ToolList.of(toolset).toIndentedJson();
    }
}
