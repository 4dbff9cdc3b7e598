package dev.webmcp4j.samples.zeroslop.worker;

import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.engine.Review;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.MessageEvent;

/** Answers each input with its local edit, both as JSON text. */
public final class EngineWorker {
    private EngineWorker() {}

    public static void main(String[] args) {
        scope().addEventListener("message", (MessageEvent message) -> {
            EditInput input = EditInput.CODEC.parse(message.getDataAsString());
            EditResult result = new Review(input.text(), input.genre()).ofCleanup();
            postMessage(EditResult.CODEC.encode(result).toString());
        });
    }

    @JSBody(script = "return self;")
    private static native EventTarget scope();

    @JSBody(params = "text", script = "self.postMessage(text);")
    private static native void postMessage(String text);
}
