package dev.webmcp4j.samples.tradescript.page;

import dev.webmcp4j.browser.JsValues;
import dev.webmcp4j.samples.tradescript.agent.Grants;
import dev.webmcp4j.samples.tradescript.api.Access;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The mounted terminal, as JavaScript sees it. */
public final class Adapter {
    private final Agentic agentic;

    Adapter(Agentic agentic) {
        this.agentic = agentic;
    }

    @JSExport
    @JSProperty
    public Agentic getAgentic() {
        return agentic;
    }

    /** The most that any session can be granted. This is a copy: changing it changes nothing. */
    @JSExport
    @JSProperty
    public JSObject getAgenticAccess() {
        return JsValues.toJs(Access.CODEC.encode(Grants.MAXIMUM));
    }
}
