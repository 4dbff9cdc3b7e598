package dev.webmcp4j.generator.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.generator.Compiled;
import dev.webmcp4j.generator.TestData;
import dev.webmcp4j.generator.checks.Shapes;
import dev.webmcp4j.generator.types.Fields;
import dev.webmcp4j.generator.types.Property;
import dev.webmcp4j.generator.types.RecordType;
import dev.webmcp4j.generator.types.Type;
import dev.webmcp4j.generator.types.TypeModel;
import dev.webmcp4j.schema.model.Toolset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealToolsIT {
    @TempDir
    static Path folder;

    static List<Toolset> toolsets;

    @BeforeAll
    static void read() throws IOException {
        toolsets = TestData.realTools(folder);
    }

    @Test
    void everySoundToolCompilesWithoutAWarning() {
        for (Toolset toolset : toolsets) {
            Compiled compiled = Compiled.of(folder, toolset);
            toolset.tools().forEach(tool -> compiled.tool(tool.name()));
        }
    }
}
