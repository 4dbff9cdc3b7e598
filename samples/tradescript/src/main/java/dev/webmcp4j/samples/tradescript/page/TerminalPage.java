package dev.webmcp4j.samples.tradescript.page;

import dev.webmcp4j.browser.JsValues;
import dev.webmcp4j.samples.tradescript.agent.Dispatcher;
import dev.webmcp4j.samples.tradescript.agent.Grants;
import dev.webmcp4j.samples.tradescript.api.AttachOptions;
import dev.webmcp4j.samples.tradescript.market.Market;
import dev.webmcp4j.samples.tradescript.screen.Screen;
import dev.webmcp4j.samples.tradescript.terminal.Terminal;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** The module's exports. */
public final class TerminalPage {
    private static final int SEED = 7;
    private static final int MILLIS_A_TICK = 1000;

    private TerminalPage() {}

    /** Brings the page to life, and gives the adapter that sessions attach to. */
    @JSExport
    public static Adapter mountTerminal() {
        var terminal = new Terminal(new Market(SEED), System::currentTimeMillis);
        var screen = new Screen(terminal);
        var agentic = new Agentic(new Dispatcher(terminal, Grants.MAXIMUM, screen.camera()));
        AgentPanel.mount(agentic);
        Window.setInterval(terminal::tick, MILLIS_A_TICK);
        return new Adapter(agentic);
    }

    /** Opens a session with the given access. Nothing is registered until it is exposed. */
    @JSExport
    public static Attachment attachTradeScriptSession(Agentic agentic, JSObject options) {
        return agentic.attach(AttachOptions.CODEC.decode(JsValues.toJson(options)));
    }
}
