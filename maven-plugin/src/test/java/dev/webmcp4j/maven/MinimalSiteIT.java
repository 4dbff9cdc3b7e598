package dev.webmcp4j.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.testkit.Chromium;
import dev.webmcp4j.testkit.LocalSite;
import dev.webmcp4j.testkit.Tab;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A site with one dependency and the plugin block, and no configuration. */
class MinimalSiteIT {
    @RegisterExtension
    static final Chromium chromium = Chromium.current();

    static Project project;
    static String log;

    @BeforeAll
    static void build(@TempDir Path folder) throws Exception {
        project = Project.copyOf("minimal", folder);
        log = project.maven()
                .withJvmOptions("-Dfile.encoding=ISO-8859-1")
                .succeeds("package", "webmcp:help", "-Ddetail");
    }

    @Test
    void toolAnswersInChromium() {
        assertAnswers(project.folder(), "/web/");
    }

    @Test
    void toolAnswersAfterViteHasBundledIt() throws Exception {
        Path vite = Path.of("../config/js/node_modules/.bin/vite").toAbsolutePath();
        assumeTrue(Files.exists(vite), "SKIPPED: this test needs `npm ci --prefix config/js`.");

        Process build = new ProcessBuilder(vite.toString(), "build")
                .directory(project.path("web").toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(build.getInputStream()).asString(UTF_8).doesNotContainIgnoringCase("warning");
        assertThat(build.waitFor()).isZero();
        assertAnswers(project.path("web/dist"), "/");
    }

    @Test
    void writesEachBrowserFileAndPrintsTheSizes() throws Exception {
        String bundle = Path.of(project.bundle()).getFileName().toString();

        assertThat(project.files("target/webmcp"))
                .containsExactlyInAnyOrder(
                        bundle,
                        "cafe.js",
                        "cafe.client.js",
                        "cafe.d.ts",
                        "cafe.client.d.ts",
                        "cafe.tools.json",
                        "cafe.md");
        assertThat(log)
                .containsPattern(bundle + ": [\\d.]+ KB, [\\d.]+ KB gzipped")
                .contains("cafe.js: ");
    }

    @Test
    void jarHoldsNothingOfTheBundle() throws Exception {
        String entry = project.files("target/webmcp-work/bundle/entry").get(0);

        try (ZipFile jar = new ZipFile(project.path("target/site-1.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("com/example/cafe/Cafe.class")
                    .doesNotContain(entry)
                    .noneMatch(name -> name.endsWith(".js"));
        }
    }

    @Test
    void helpDescribesGoalsAndParameters() {
        assertThat(log)
                .contains("webmcp:generate", "webmcp:bundle", "pageHandlers", "The folder that holds the specs.");
    }

    private static void assertAnswers(Path root, String page) {
        try (LocalSite site = LocalSite.start().folder("/", root)) {
            Tab tab = chromium.open(site.url(page));

            assertThat(tab.call("cafe_order", "{\"drink\": \"緑茶\"}").result())
                    .isEqualTo(Json.parse("{\"drink\": \"緑茶\", \"cups\": 1, \"table\": 4}"));
            assertThat(tab.call("cafe_order", "{\"drink\": \"cafe\"}").errorCode())
                    .isEqualTo("invalid_input");
            assertThat(tab.uncaughtErrors()).isEmpty();
        }
    }
}
