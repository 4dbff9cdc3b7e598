package dev.webmcp4j.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.schema.SpecReader;
import dev.webmcp4j.schema.contract.Contracts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckIT {
    private static final String SPEC = "src/main/webmcp/cafe.yaml";
    private static final String BASELINE = "-Dwebmcp.baseline=released";

    Project project;

    @BeforeEach
    void release(@TempDir Path folder) throws IOException {
        project = Project.copyOf("minimal", folder);
        var specs = SpecReader.read(new SpecReader.Request(List.of(project.path(SPEC)), ""));
        project.write(
                "released/cafe.tools.json", Contracts.toolsJson(specs.toolsets().get(0)));
    }

    @Test
    void compatibleChangePassesWithItsLint() throws Exception {
        project.edit(SPEC, "description: How many cups., type: integer, minimum: 1", "type: integer, minimum: 0");

        assertThat(project.maven().succeeds("webmcp:check", BASELINE))
                .contains("Comparing cafe", "warning [undescribed-parameter]");
        assertThat(project.maven().fails("webmcp:check", "-Dwebmcp.failOnWarning"))
                .contains("failOnWarning is set");
    }

    @Test
    void moduleWithoutToolsNeedsNoBaseline() throws Exception {
        Files.delete(project.path(SPEC));

        assertThat(project.maven().succeeds("webmcp:check", BASELINE + "-elsewhere"))
                .doesNotContain("Comparing");
    }

    @Test
    void breakingChangesFailTheBuild() throws Exception {
        project.edit(SPEC, "maximum: 9", "maximum: 5");
        project.write(
                "released/bar.tools.json",
                project.read("released/cafe.tools.json").replace("cafe", "bar"));

        assertThat(project.maven().fails("webmcp:check", BASELINE))
                .containsPattern("cafe.yaml:12:\\d+: error \\[narrowed-input]")
                .contains("error [removed-toolset] The toolset 'bar'");
    }

    @Test
    void misspeltBaselineFailsRatherThanPasses() throws Exception {
        assertThat(project.maven().fails("webmcp:check", BASELINE + "s"))
                .contains("not a folder with .tools.json files");
    }
}
