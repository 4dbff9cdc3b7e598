package dev.webmcp4j.samples.zeroslop.page;

import dev.webmcp4j.browser.AbortSignal;
import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.editor.Editor;
import dev.webmcp4j.samples.zeroslop.editor.Envelope;
import dev.webmcp4j.samples.zeroslop.editor.Task;
import dev.webmcp4j.samples.zeroslop.tools.EditorHost;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;

/** Lends the page's editor to the tool. */
final class Host implements EditorHost {
    private final Editor editor;

    Host(Editor editor) {
        this.editor = editor;
    }

    @Override
    public JSPromise<JSString> edit(String input, AbortSignal signal) {
        return new JSPromise<>((resolve, reject) -> {
            Task edit = editor.edit(
                    EditInput.CODEC.parse(input), outcome -> resolve.accept(JSString.valueOf(Envelope.write(outcome))));
            signal.addEventListener("abort", event -> edit.cancel());
            if (signal.isAborted()) {
                edit.cancel();
            }
        });
    }
}
