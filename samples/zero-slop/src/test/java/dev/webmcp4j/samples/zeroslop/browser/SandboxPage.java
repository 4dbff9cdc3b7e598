package dev.webmcp4j.samples.zeroslop.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.webmcp4j.samples.zeroslop.TestSite;
import dev.webmcp4j.samples.zeroslop.api.Mode;
import dev.webmcp4j.samples.zeroslop.api.ZeroSlop;
import dev.webmcp4j.testkit.PendingCall;
import dev.webmcp4j.testkit.Reply;
import dev.webmcp4j.testkit.Tab;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The editor's page, as its visitor and as an agent use it. */
final class SandboxPage {
    static final String TOOL = ZeroSlop.EDIT.name();

    static {
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
    }

    final Tab tab;
    final Page page;
    private final List<Request> requests = new ArrayList<>();

    SandboxPage(Tab blank, TestSite site) {
        tab = blank;
        page = blank.page();
        page.context().onRequest(requests::add);
        page.navigate(site.url("/sandbox/"));
        assertThat(at("#run")).isEnabled();
    }

    Locator at(String selector) {
        return page.locator(selector);
    }

    Locator draft() {
        return at("textarea").first();
    }

    Reply call(String text, Mode mode) {
        return tab.call(TOOL, TestSite.input(text, mode));
    }

    PendingCall start(String text, Mode mode) {
        return tab.start(TOOL, TestSite.input(text, mode));
    }

    PendingCall startAndAccept(String text, Mode mode) {
        PendingCall call = start(text, mode);
        at("#accept").click();
        return call;
    }

    void editByHand(String text, Mode mode) {
        draft().fill(text);
        at("#mode").selectOption(mode.value());
        at("#run").click();
    }

    /** The edit as it is shown, without what is marked as removed. */
    String edit() {
        assertThat(at("#result")).isVisible();
        return String.join("", at("#edit > :not(del)").allTextContents());
    }

    void screenshot(String file) {
        page.screenshot(new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of(file)));
    }

    /** The requests so far whose address contains this text. */
    List<Request> requests(String part) {
        page.waitForTimeout(0);
        return requests.stream().filter(request -> request.url().contains(part)).toList();
    }
}
