package dev.webmcp4j.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ChromiumIT {
    private static final String TOOLS = """
            const register = (name, execute) => document.modelContext?.registerTool({ name, description: name, execute });
            setTimeout(() => register('echo', input => ({ ok: true, result: input })), 100);
            register('wait', (input, { signal }) => new Promise(() => signal.onabort = () => document.title = 'aborted'));
            register('crash', () => { Promise.reject(new Error('lost')); return {}; });
            """;

    @RegisterExtension
    static final Chromium current = Chromium.current();

    @RegisterExtension
    static final Chromium legacy = Chromium.legacy();

    @RegisterExtension
    static final Chromium plain = Chromium.current().withoutWebMcp();

    @AutoClose
    static final LocalSite site = LocalSite.start()
            .header("Content-Security-Policy", "script-src 'self'; require-trusted-types-for 'script'")
            .page("/", "<!doctype html><script type=module src=tools.js></script>")
            .page("/tools.js", TOOLS);

    @Test
    void callWaitsForItsTool() {
        Tab tab = current.open(site.url("/"));

        assertThat(tab.call("echo", "{\"a\": \"é\"}").text()).isEqualTo("{\"ok\":true,\"result\":{\"a\":\"é\"}}");
        assertThat(tab.toolNames()).containsExactly("crash", "echo", "wait");
    }

    @Test
    void olderBrowserIsCalledInItsOwnForm() {
        assertThat(legacy.open(site.url("/")).start("echo", "{}").reply().text())
                .isEqualTo("{\"ok\":true,\"result\":{}}");
    }

    @Test
    void browserWithoutWebMcpHasNoTools() {
        assertThat(plain.open(site.url("/")).toolNames()).isEmpty();
    }

    @Test
    void cancellingReachesTheHandler() {
        Tab tab = current.open(site.url("/"));
        PendingCall call = tab.start("wait", "{}");
        tab.call("echo", "{}"); // Calls start in order, so the first handler is now running.

        call.cancel();

        assertThatThrownBy(call::reply).hasMessageContaining("AbortError");
        tab.page().waitForCondition(() -> tab.page().title().equals("aborted"));
        assertThat(tab.uncaughtErrors()).isEmpty();
    }

    @Test
    void uncaughtErrorsAreKept() {
        Tab tab = current.open(site.url("/"));

        tab.call("crash", "{}");

        tab.page().waitForCondition(() -> !tab.uncaughtErrors().isEmpty());
        assertThat(tab.uncaughtErrors()).singleElement().asString().contains("lost");
    }

    @Test
    void missingToolFailsWithTheNamesOnOffer() {
        Tab tab = current.open(site.url("/")).awaitTool("echo").timeout(Duration.ofMillis(100));

        assertThatThrownBy(() -> tab.call("ehco", "{}")).hasMessageContaining("[crash, echo, wait]");
    }
}
