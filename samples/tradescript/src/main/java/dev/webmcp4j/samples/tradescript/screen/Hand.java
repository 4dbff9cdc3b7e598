package dev.webmcp4j.samples.tradescript.screen;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.samples.tradescript.api.ControlArgument;
import dev.webmcp4j.samples.tradescript.api.ControlId;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import dev.webmcp4j.samples.tradescript.terminal.Terminal;
import java.util.Optional;

/** The user's hand on the terminal's controls. */
record Hand(Terminal terminal) {
    void run(ControlId control, ControlArgument argument) {
        attempt(control, argument);
    }

    /** Gives the control's value, or shows the refusal and gives nothing. */
    Optional<Json> attempt(ControlId control, ControlArgument argument) {
        try {
            return Optional.of(terminal.byHand(control, argument).value());
        } catch (Refusal refusal) {
            Notice.show(refusal.error().message());
            return Optional.empty();
        }
    }
}
