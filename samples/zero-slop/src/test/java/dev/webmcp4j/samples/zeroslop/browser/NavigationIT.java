package dev.webmcp4j.samples.zeroslop.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.webmcp4j.samples.zeroslop.TestSite.DRAFT;
import static dev.webmcp4j.samples.zeroslop.api.Mode.LIVE;
import static dev.webmcp4j.samples.zeroslop.api.Mode.LOCAL;
import static dev.webmcp4j.samples.zeroslop.browser.SandboxPage.TOOL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.samples.zeroslop.api.Destination;
import dev.webmcp4j.samples.zeroslop.api.ZeroSlop;
import dev.webmcp4j.testkit.Reply;
import dev.webmcp4j.testkit.Tab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NavigationIT extends SandboxTests {
    private static final String OPEN = ZeroSlop.OPEN_EDITOR.name();

    @ParameterizedTest
    @ValueSource(strings = {"/", "/try/"})
    void theOpeningToolAnswersAndThenGoesToTheEditor(String path) {
        Tab tab = chromium.open(site.url(path)).awaitTool(OPEN);
        assertThat(tab.toolNames()).containsExactly(OPEN);

        Reply reply = tab.call(OPEN, "{}");

        assertThat(Destination.CODEC.decode(reply.result()).url()).isEqualTo(site.url("/sandbox/"));
        assertThat(tab.awaitTool(TOOL).toolNames()).containsExactly(TOOL);
        assertThat(tab.uncaughtErrors()).isEmpty();
    }

    @Test
    void leavingCancelsTheEditAndRemovesTheTool() {
        SandboxPage sandbox = open();
        sandbox.startAndAccept(DRAFT, LIVE);
        sandbox.page.waitForCondition(() -> !sandbox.requests("/api/edit").isEmpty());

        // The event alone, so that the page is still there to be looked at.
        sandbox.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))");

        sandbox.page.waitForCondition(() -> sandbox.requests("/api/edit").get(0).failure() != null);
        sandbox.page.waitForCondition(() -> sandbox.tab.toolNames().isEmpty());
        assertThat(sandbox.draft()).isEmpty();
    }

    @Test
    void comingBackAfterLeavingMidEditFindsAWorkingEditor() {
        SandboxPage sandbox = open();
        sandbox.startAndAccept(DRAFT, LIVE);

        sandbox.at(".brand").click();
        assertThat(sandbox.tab.awaitTool(OPEN).toolNames()).containsExactly(OPEN);
        sandbox.page.evaluate("history.back()");

        assertThat(sandbox.call(DRAFT, LOCAL).isError()).isFalse();
    }
}
