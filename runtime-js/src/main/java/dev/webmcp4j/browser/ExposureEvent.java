package dev.webmcp4j.browser;

import dev.webmcp4j.browser.internal.Js;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Something that happened to an exposure. It never holds an input or a result. */
public final class ExposureEvent {
    private final JSObject event;

    ExposureEvent(JSObject event) {
        this.event = event;
    }

    /**
     * One of {@code exposed}, {@code exposure_failed}, {@code replaced}, {@code closed}, {@code call_started} and {@code
     * call_ended}.
     */
    public String type() {
        return Js.text(event, "type");
    }

    /** The name of the tool that was called. */
    public Optional<String> tool() {
        return optional("tool");
    }

    /** The error's code, if the call or the exposure failed. */
    public Optional<String> code() {
        return optional("code");
    }

    /** How long the call took; zero for any event but {@code call_ended}. */
    public double durationMillis() {
        return durationOf(event);
    }

    private Optional<String> optional(String name) {
        return Optional.of(Js.text(event, name)).filter(text -> !text.isEmpty());
    }

    @JSBody(params = "event", script = "return event.duration || 0;")
    private static native double durationOf(JSObject event);
}
