package dev.webmcp4j.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.testkit.Chromium;
import dev.webmcp4j.testkit.LocalSite;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** {@link NewcomerIT} covers the plain case, in an empty folder. */
class InitIT {
    private static final String INIT = Maven.PLUGIN + ":init";

    @RegisterExtension
    static final Chromium chromium = Chromium.current();

    @TempDir
    Path folder;

    @Test
    void existingProjectGetsASpecAndTheBlockToPaste() throws Exception {
        Project project = Project.copyOf("minimal", folder);
        String pom = project.read("pom.xml");

        assertThat(project.maven().succeeds(INIT)).contains("<artifactId>webmcp-maven-plugin</artifactId>");
        assertThat(project.files("src")).containsExactly("main/webmcp/cafe.yaml", "main/webmcp/shop.yaml");
        assertThat(project.read("pom.xml")).isEqualTo(pom);
    }

    @Test
    void groupIdThatIsNoJavaPackageStillCompiles() throws Exception {
        Project project = Project.empty(folder);
        project.maven().succeeds(INIT, "-DgroupId=com.My-Firm");

        project.maven().succeeds("test-compile");

        assertThat(project.path("target/classes/com/myfirm/ShopHandlers.class")).exists();
    }

    @Test
    void savedToolListBecomesAProjectAndNothingIsOverwritten() throws Exception {
        Project project = Project.empty(folder);
        project.write(".gitignore", "mine");
        project.write("My Notes.json", """
                {"tools": [{"name": "notes.add", "description": "Adds a note.", "inputSchema":
                  {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}]}""");

        assertThat(project.maven().succeeds(INIT, "-Dfrom=My Notes.json")).contains("Kept .gitignore");
        assertThat(project.read(".gitignore")).isEqualTo("mine");
        assertThat(project.read("src/main/webmcp/my-notes.yaml")).contains("- name: notes.add");

        project.edit("src/main/resources/static/start.js", "throw new Error(", "return input ?? (");
        project.maven().succeeds("process-classes");
        try (LocalSite site = LocalSite.start().folder("/", project.path("target/classes/static"))) {
            assertThat(chromium.open(site.url("/"))
                            .call("notes.add", "{\"text\": \"a\"}")
                            .result())
                    .hasToString("{\"text\":\"a\"}");
        }
    }

    @Test
    void fileThatIsNoToolListWritesNothing() throws Exception {
        Project project = Project.empty(folder);
        project.write("tools.json", "{\"tools\": [");

        assertThat(project.maven().fails(INIT, "-Dfrom=tools.json")).contains("tools.json:1:");
        assertThat(project.files("")).containsExactly("tools.json");
    }
}
