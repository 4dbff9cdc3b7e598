package dev.webmcp4j.samples.zeroslop.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.webmcp4j.samples.zeroslop.TestSite.DRAFT;
import static dev.webmcp4j.samples.zeroslop.TestSite.EDIT;
import static dev.webmcp4j.samples.zeroslop.api.Mode.LIVE;
import static dev.webmcp4j.samples.zeroslop.api.Mode.LOCAL;
import static dev.webmcp4j.samples.zeroslop.browser.SandboxPage.TOOL;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.Cookie;
import dev.webmcp4j.samples.zeroslop.api.UsageReport;
import dev.webmcp4j.samples.zeroslop.api.UsageReport.Counter;
import dev.webmcp4j.testkit.Tab;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrivacyIT extends SandboxTests {
    @Test
    void reportsAreFixedCountersWithoutCookiesOrReferrer() {
        Tab tab = chromium.newTab();
        tab.page().context().addCookies(List.of(new Cookie("visitor", "7").setUrl(site.url("/"))));
        SandboxPage sandbox = open(tab);

        sandbox.call(DRAFT, LOCAL);
        sandbox.page.waitForCondition(() -> sandbox.requests("/api/usage").size() == 4);

        List<Request> reports = sandbox.requests("/api/usage");
        assertThat(reports)
                .extracting(report -> UsageReport.CODEC.parse(report.postData()).counter())
                .containsExactly(Counter.EXPOSED, Counter.CALL_STARTED, Counter.LOCAL_RUN, Counter.CALL_SUCCEEDED);
        assertThat(UsageReport.CODEC.parse(reports.get(2).postData()).seconds()).isPresent();
        assertThat(reports).allSatisfy(report -> {
            assertThat(report.response().status()).isEqualTo(204);
            assertThat(report.allHeaders()).doesNotContainKeys("cookie", "referer");
        });
        assertThat(sandbox.page.request().get(site.url("/api/usage")).text()).contains("\"local_run\":{\"count\":1,");
    }

    @Test
    void aDocumentSendsAtMost160Reports() {
        Tab tab = chromium.newTab();
        tab.page().addInitScript("reports = 0; fetch = async () => reports++;");
        SandboxPage sandbox = open(tab);
        sandbox.tab.awaitTool(TOOL);

        sandbox.page.evaluate("""
                async () => {
                  const [tool] = await document.modelContext.getTools();
                  for (let i = 0; i < 60; i++) await document.modelContext.executeTool(tool, { text: 'We won.' });
                }""");

        assertThat(sandbox.page.evaluate("reports")).isEqualTo(160);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'globalPrivacyControl', { value: true }", "'doNotTrack', { value: '1' }"})
    void aVisitorWhoOptedOutSendsNone(String signal) {
        Tab tab = chromium.newTab();
        tab.page().addInitScript("Object.defineProperty(navigator, " + signal + ");");
        SandboxPage sandbox = open(tab);

        assertThat(sandbox.call(DRAFT, LOCAL).isError()).isFalse();
        assertThat(sandbox.requests("/api/usage")).isEmpty();
    }

    @Test
    void noDraftIsStoredOrLoggedAndNoRequestLeavesTheSite() {
        site.primary().edits(EDIT);
        SandboxPage sandbox = open();

        sandbox.call(DRAFT, LOCAL);
        sandbox.startAndAccept(DRAFT, LIVE).reply();

        assertThat(sandbox.page.evaluate("""
                async () => localStorage.length + sessionStorage.length + document.cookie.length
                  + (await indexedDB.databases()).length + (await caches.keys()).length""")).isEqualTo(0);
        assertThat(sandbox.page.consoleMessages())
                .extracting(message -> message.text())
                .isEmpty();
        assertThat(sandbox.requests("")).extracting(Request::url).allMatch(url -> url.startsWith(site.url("/")));
    }

    @Test
    void everyPageHasAStrictPolicy() {
        Tab tab = chromium.newTab();
        for (String path : List.of("/", "/try/", "/sandbox/")) {
            assertThat(tab.page().navigate(site.url(path)).headerValue("Content-Security-Policy"))
                    .contains("default-src 'none'", "script-src 'self';", "require-trusted-types-for 'script'")
                    .doesNotContain("unsafe");
        }
    }
}
