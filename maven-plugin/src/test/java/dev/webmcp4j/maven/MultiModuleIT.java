package dev.webmcp4j.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.testkit.Chromium;
import dev.webmcp4j.testkit.LocalSite;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Two jars built in parallel, and a war with two executions, one of which bundles a jar's handlers. */
class MultiModuleIT {
    @RegisterExtension
    static final Chromium chromium = Chromium.current();

    @Test
    void warServesBothToolsetsAndFollowsItsDependency(@TempDir Path folder) throws Exception {
        Project project =
                Project.copyOf("modules", folder).add("greeter", "greeter").add("minimal", "minimal");
        assertThat(project.maven().newer().succeeds("package", "-T2")).doesNotContain("thread-safe", "@threadSafe");

        project.edit("greeter/src/main/java/com/example/Handlers.java", "Hello, ", "Ahoy, ");
        project.maven().newer().succeeds("package", "-pl", "web", "-am");

        try (FileSystem war = FileSystems.newFileSystem(project.path("web/target/web-1.war"));
                LocalSite site = LocalSite.start()
                        .page("/", project.read("greeter/src/main/webapp/index.html"))
                        .folder("/", war.getPath("/"))) {
            assertThat(chromium.open(site.url("/"))
                            .call("greeter_greet", "{\"name\": \"Ada\"}")
                            .text())
                    .contains("Ahoy, Ada");
            assertThat(war.getPath("webmcp/search.js")).exists();
            assertThat(new Project(war.getPath("/")).files(""))
                    .noneMatch(name -> name.contains("teavm") || name.contains("runtime-js"))
                    .filteredOn(name -> name.matches("webmcp/greeter\\.\\w{12}\\.js"))
                    .hasSize(1);
        }
    }
}
