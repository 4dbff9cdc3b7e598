package dev.webmcp4j.samples.tradescript;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** Reads the compiled classes' real dependencies with jdeps. */
class LayersTest {
    private static final List<String[]> USES = uses();

    @Test
    void onlyThePageAndItsScreenKnowTheBrowser() {
        assertThat(usersOf("org\\.teavm\\..*|dev\\.webmcp4j\\.browser\\..*")).containsOnly("page", "screen");
    }

    @Test
    void theDispatcherAndTheDomainKnowNothingOfToolCalls() {
        assertThat(usersOf("dev\\.webmcp4j\\.runtime\\.(Tool|Toolset|ToolContext|Outcome|CallCancelledException)"))
                .containsOnly("api", "tools", "page");
    }

    @Test
    void onlyGeneratedCodeUsesInternalPackages() {
        assertThat(usersOf("dev\\.webmcp4j\\..*[iI]nternal.*")).containsOnly("api");
    }

    private static List<String> usersOf(String classes) {
        return USES.stream()
                .filter(use -> use[2].matches(classes))
                .map(use -> use[0].substring(LayersTest.class.getPackageName().length() + 1)
                        .split("\\.")[0])
                .toList();
    }

    private static List<String[]> uses() {
        var report = new StringWriter();
        var writer = new PrintWriter(report);
        ToolProvider.findFirst("jdeps").orElseThrow().run(writer, writer, "-verbose:class", "target/classes");
        return report.toString()
                .lines()
                .filter(line -> line.startsWith(" ") && line.contains("->"))
                .map(line -> line.trim().split("\\s+"))
                .toList();
    }
}
