package dev.webmcp4j.samples.tradescript.page;

import dev.webmcp4j.browser.Coroutines;
import dev.webmcp4j.browser.ExposeOptions;
import dev.webmcp4j.browser.Exposure;
import dev.webmcp4j.browser.WebMcp;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.runtime.Toolset;
import dev.webmcp4j.samples.tradescript.agent.Dispatcher;
import dev.webmcp4j.samples.tradescript.api.AttachOptions;
import dev.webmcp4j.samples.tradescript.api.Tradescript;
import dev.webmcp4j.samples.tradescript.api.TradescriptBound;
import dev.webmcp4j.samples.tradescript.tools.TerminalTools;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;

/** Where sessions meet WebMCP. It knows which one holds the document's tools, whoever attached it. */
public final class Agentic {
    private final Dispatcher dispatcher;
    private final Toolset tools;
    private @Nullable Exposed exposed;
    private boolean retired;
    private Runnable onChange = () -> {};

    Agentic(Dispatcher dispatcher) {
        this.dispatcher = dispatcher;
        tools = Tradescript.pageHandlers(
                new TerminalTools(dispatcher, context -> Coroutines.await(nextTask(), context)));
    }

    Attachment attach(AttachOptions options) {
        if (!dispatcher.attach(options)) {
            throw new IllegalArgumentException("A session with this sessionId is attached already.");
        }
        return new Attachment(this, options);
    }

    void detach(String sessionId) {
        dispatcher.detach(sessionId);
    }

    JSPromise<Exposure> expose(String sessionId, boolean replaceExisting) {
        Json bound = TradescriptBound.CODEC.encode(new TradescriptBound(sessionId));
        return WebMcp.expose(tools, new ExposeOptions().bound(bound).replaceExisting(replaceExisting));
    }

    void opened(Exposed exposure) {
        exposed = exposure;
        onChange.run();
    }

    void closed(Exposed exposure) {
        if (exposure.equals(exposed)) {
            exposed = null;
            retired = true;
            onChange.run();
        }
    }

    Optional<Attachment> holder() {
        return Optional.ofNullable(exposed).map(Exposed::attachment);
    }

    boolean isRetired() {
        return retired;
    }

    void onChange(Runnable listener) {
        onChange = listener;
    }

    /** A message, because a background tab's timers are slowed to one a second or less. */
    @JSBody(
            script = "var channel = new MessageChannel(); channel.port1.postMessage(0);"
                    + "return new Promise(function(resolve) { channel.port2.onmessage = resolve; })"
                    + ".then(function() { channel.port2.close(); });")
    private static native JSPromise<JSObject> nextTask();
}
