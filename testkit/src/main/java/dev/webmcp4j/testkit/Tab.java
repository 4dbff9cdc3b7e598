package dev.webmcp4j.testkit;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.TimeoutError;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A browser tab, as an agent sees it: every method goes through the browser's own {@code document.modelContext}. */
public final class Tab {
    private static final String TOOL_NAMES =
            "async () => (await document.modelContext?.getTools() ?? []).map(tool => tool.name)";

    /** Older browsers take the input as text, which the arity shows or, behind a wrapper, the schema's form. */
    private static final String START = """
            async ([name, input]) => {
              const host = document.modelContext;
              const tool = (await host.getTools()).find(tool => tool.name === name);
              const controller = new AbortController();
              const arity = host.executeTool.length;
              const takesText = arity === 2 || (arity !== 1 && typeof tool.inputSchema === 'string');
              const reply = host.executeTool(tool, takesText ? input : JSON.parse(input), { signal: controller.signal });
              reply.catch(() => {});
              return { controller, reply };
            }""";

    private final Page page;
    private final List<String> uncaughtErrors = new ArrayList<>();
    private Duration timeout = Duration.ofSeconds(30);

    Tab(Page page) {
        this.page = page;
        page.onPageError(uncaughtErrors::add);
    }

    /** Playwright's view of the tab, to act as the visitor does. */
    public Page page() {
        return page;
    }

    /** Sets how long to wait for a tool, a reply or a Playwright action. It is 30 seconds at first. */
    public Tab timeout(Duration timeout) {
        this.timeout = timeout;
        page.setDefaultTimeout((double) timeout.toMillis());
        return this;
    }

    /** The names of the tools that are registered now, sorted. A browser without WebMCP has none. */
    public List<String> toolNames() {
        List<?> names = (List<?>) requireNonNull(page.evaluate(TOOL_NAMES));
        return names.stream().map(String.class::cast).sorted().toList();
    }

    /** Waits until the tool is registered, by this page or by one that the tab moves to. */
    public Tab awaitTool(String name) {
        try {
            page.waitForCondition(() -> offers(name));
            return this;
        } catch (TimeoutError e) {
            throw new AssertionError(
                    "The page did not register %s. Its tools: %s. Its uncaught errors: %s."
                            .formatted(name, toolNames(), uncaughtErrors),
                    e);
        }
    }

    private boolean offers(String name) {
        try {
            return toolNames().contains(name);
        } catch (PlaywrightException navigating) {
            return false;
        }
    }

    /** Waits for the tool, calls it with JSON text, and waits for its reply. */
    public Reply call(String name, String input) {
        awaitTool(name);
        // In one step, since a tool may answer and then navigate away.
        String script = "async ([call, millis]) => (%s)(await (%s)(call), millis)".formatted(PendingCall.REPLY, START);
        return new Reply(
                String.valueOf(page.evaluate(script, List.of(List.of(name, input), (double) timeout.toMillis()))));
    }

    /** Waits for the tool and calls it with JSON text, but does not wait for its reply. */
    public PendingCall start(String name, String input) {
        awaitTool(name);
        return new PendingCall(page.evaluateHandle(START, List.of(name, input)), timeout);
    }

    /** The page's uncaught exceptions and unhandled rejections so far. */
    public List<String> uncaughtErrors() {
        page.waitForTimeout(0); // Playwright delivers events only while it waits.
        return List.copyOf(uncaughtErrors);
    }
}
