package dev.webmcp4j.samples.zeroslop.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.samples.zeroslop.TestSite;
import dev.webmcp4j.testkit.Chromium;
import dev.webmcp4j.testkit.Tab;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the browser tests share: a site of their own, and no uncaught error in the editor's page. */
abstract class SandboxTests {
    @RegisterExtension
    static final Chromium chromium = Chromium.current();

    @RegisterExtension
    final TestSite site = new TestSite();

    private SandboxPage opened;

    SandboxPage open() {
        return open(chromium.newTab());
    }

    SandboxPage open(Tab blank) {
        opened = new SandboxPage(blank, site);
        return opened;
    }

    @AfterEach
    void nothingWasLeftUncaught() {
        if (opened != null) {
            assertThat(opened.tab.uncaughtErrors()).isEmpty();
        }
    }
}
