package dev.webmcp4j.samples.tradescript.page;

import dev.webmcp4j.browser.Exposure;
import org.teavm.jso.JSExport;

/** What {@code exposeWebMcp} resolves to. */
public final class Exposed {
    private final Agentic agentic;
    private final Attachment attachment;
    private final Exposure exposure;

    Exposed(Agentic agentic, Attachment attachment, Exposure exposure) {
        this.agentic = agentic;
        this.attachment = attachment;
        this.exposure = exposure;
    }

    /** Removes the tools and retires their names until reload, unless they have been handed over. The session stays. */
    @JSExport
    public void close() {
        exposure.close();
        agentic.closed(this);
    }

    Attachment attachment() {
        return attachment;
    }
}
