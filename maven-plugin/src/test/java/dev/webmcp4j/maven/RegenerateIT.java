package dev.webmcp4j.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.codehaus.plexus.util.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The builds after the first. Each test starts from a copy of one built project. */
class RegenerateIT {
    private static final String SPEC = "src/main/webmcp/greeter.yaml";
    private static final String HANDLERS = "src/main/java/com/example/Handlers.java";

    @TempDir
    static Path temp;

    static Project project;
    static Map<String, String> firstOutput;

    @BeforeAll
    static void build() throws Exception {
        project = Project.copyOf("greeter", temp);
        project.maven().succeeds("process-classes");
        firstOutput = project.output();
        FileUtils.copyDirectoryStructure(
                project.folder().toFile(), temp.resolve("built").toFile());
    }

    @BeforeEach
    void restore() throws Exception {
        FileUtils.deleteDirectory(project.folder().toFile());
        FileUtils.copyDirectoryStructure(
                temp.resolve("built").toFile(), project.folder().toFile());
    }

    @Test
    void editOutsideTheBundleRewritesNothingAndRunsNoTeaVm() throws Exception {
        var times = project.outputTimes();
        project.edit("src/main/java/com/example/ServerOnly.java", "8080", "8081");

        String log = project.maven().succeeds("process-classes");

        assertThat(log.lines().filter(line -> line.contains("Everything is up to date.")))
                .hasSize(2);
        assertThat(project.outputTimes()).isEqualTo(times);
    }

    @Test
    void deletedOutputReturns() throws Exception {
        Files.delete(project.path("target/generated-sources/webmcp/com/example/greeter/GreetInput.java"));
        Files.delete(project.path(project.bundle()));

        project.maven().succeeds("process-classes");

        assertThat(project.output()).isEqualTo(firstOutput);
    }

    /** No test runs Eclipse. Outside it, Maven's own build context prints what would become a marker. */
    @Test
    void underM2eAMistakeBecomesAMarkerAndUndoingItRunsTheGoalAgain() throws Exception {
        project.edit(SPEC, "required: [name]", "requried: [name]");
        assertThat(project.maven().fails("generate-sources", "-Dm2e.version=2"))
                .contains("greeter.yaml [8:7]: 'requried'");

        project.edit(SPEC, "requried: [name]", "required: [name]");

        assertThat(project.maven().succeeds("generate-sources", "-Dm2e.version=2"))
                .contains("Generated com.example");
    }

    @Test
    void editedLibraryTakesEffect() throws Exception {
        project.edit("library/common.yaml", "maxLength: 20", "maxLength: 4711");

        project.maven().succeeds("process-classes");

        assertThat(project.read(project.bundle())).contains("4711");
        assertThat(project.read("target/webmcp/greeter.tools.json")).contains("4711");
    }

    @Test
    void editedHandlerReplacesTheBundleAndLeavesOtherFilesAlone() throws Exception {
        project.write("target/webmcp/mine.js", "// not the plugin's");
        var times = project.outputTimes();
        project.edit(HANDLERS, "Hello, ", "Ahoy, ");

        project.maven().succeeds("process-classes");

        assertThat(project.read(project.bundle())).contains("Ahoy, ");
        assertThat(project.outputTimes())
                .containsEntry("target/webmcp/mine.js", times.get("target/webmcp/mine.js"))
                .containsEntry("target/webmcp/greeter.md", times.get("target/webmcp/greeter.md"));
    }

    @Test
    void changedParameterTakesEffectAndSourceMapLeadsToTheJava() throws Exception {
        project.maven().succeeds("process-classes", "-Dwebmcp.sourceMaps");

        String map = project.bundle() + ".map";
        assertThat(project.read(project.bundle()))
                .endsWith("sourceMappingURL=" + Path.of(map).getFileName() + "\n");
        assertThat(project.read(map))
                .contains("\"com/example/Handlers.java\"", "String name = input.name();")
                .doesNotContain(temp.toString());
    }

    @Test
    void brokenSpecIsReportedWholeAndLeavesTheLastOutput() throws Exception {
        project.edit(SPEC, "required: [name]", "requried: [name]");
        project.edit("library/common.yaml", "maxLength", "maxLenght");

        String log = project.maven().fails("process-classes");

        assertThat(log).contains(project.path(SPEC) + ":8:7: error [", "common.yaml:2:", "Found 2 errors");
        assertThat(project.output()).isEqualTo(firstOutput);
    }

    @Test
    void whatTeaVmLacksIsReportedAtTheUsersLine() throws Exception {
        project.edit(
                HANDLERS, "input.name()", "java.util.concurrent.CompletableFuture.supplyAsync(input::name).join()");

        String log = project.maven().fails("process-classes");

        assertThat(log.lines().filter(line -> line.contains("[not-in-browser]")))
                .singleElement()
                .asString()
                .contains(project.path(HANDLERS) + ":13:", "CompletableFuture", "runsOn: server");
        assertThat(project.output()).isEqualTo(firstOutput);
    }

    @Test
    void removedSpecTakesItsFilesAlongUnlessSkipped() throws Exception {
        Files.delete(project.path(SPEC));
        Files.delete(project.path(HANDLERS));
        project.edit("pom.xml", "<pageHandler>com.example.Handlers</pageHandler>", "");

        project.maven().succeeds("process-classes", "-Dwebmcp.skip");
        assertThat(project.output()).isEqualTo(firstOutput);

        assertThat(project.maven().succeeds("process-classes")).contains("Found no spec");
        assertThat(project.output()).isEmpty();
    }

    @Test
    void anotherFolderMavenAndLocaleGiveTheSameBytes(@TempDir Path elsewhere) throws Exception {
        Project other = Project.copyOf("greeter", elsewhere);

        other.maven()
                .newer()
                .withJvmOptions(
                        "-Duser.language=tr -Duser.country=TR -Duser.timezone=Asia/Tokyo -Dfile.encoding=ISO-8859-9")
                .succeeds("process-classes");

        assertThat(other.output()).isEqualTo(firstOutput);
    }

    @Test
    void anotherJdkGivesTheSameBytes(@TempDir Path elsewhere) throws Exception {
        String jdk = System.getenv().getOrDefault("OTHER_JAVA_HOME", "");
        assumeFalse(jdk.isEmpty(), "SKIPPED: this test needs a second JDK in OTHER_JAVA_HOME.");
        Project other = Project.copyOf("greeter", elsewhere);

        other.maven().onJdk(jdk).succeeds("process-classes");

        assertThat(other.output()).isEqualTo(firstOutput);
    }
}
