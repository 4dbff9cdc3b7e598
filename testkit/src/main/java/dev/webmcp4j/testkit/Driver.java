package dev.webmcp4j.testkit;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;

/** Playwright's driver process. It is slow to start, so a test run shares one, and JUnit closes it. */
final class Driver implements AutoCloseable {
    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));

    static Driver of(ExtensionContext root) {
        return root.getStore(Namespace.GLOBAL).getOrComputeIfAbsent(Driver.class, key -> new Driver(), Driver.class);
    }

    Browser launch(LaunchOptions options) {
        return playwright.chromium().launch(options);
    }

    @Override
    public void close() {
        playwright.close();
    }
}
