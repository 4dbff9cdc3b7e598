package dev.webmcp4j.samples.zeroslop.tools;

import dev.webmcp4j.browser.Coroutines;
import dev.webmcp4j.browser.WebMcp;
import dev.webmcp4j.runtime.NoError;
import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.runtime.ToolContext;
import dev.webmcp4j.samples.zeroslop.api.Destination;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.api.OpenEditorInput;
import dev.webmcp4j.samples.zeroslop.api.ZeroSlopPageHandlers;
import dev.webmcp4j.samples.zeroslop.editor.Envelope;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;

/** Both tools. Validation, the deadline and the check for an older browser have happened before either is called. */
public final class ZeroSlopTools implements ZeroSlopPageHandlers {
    /** An answer that is still on its way to the caller is lost with the page, and the next task is often too soon. */
    private static final int MILLIS_TO_ANSWER = 250;

    private final EditorHost editor;

    /** Only the sandbox has an editor to pass, and only the sandbox exposes the tool that uses it. */
    public ZeroSlopTools(EditorHost editor) {
        this.editor = editor;
    }

    @Override
    public Outcome<Destination, NoError> openEditor(OpenEditorInput input, ToolContext context) {
        Location location = Location.current();
        String url = location.getProtocol() + "//" + location.getHost() + "/sandbox/";
        context.commit();
        Window.setTimeout(() -> location.assign(url), MILLIS_TO_ANSWER);
        return Outcome.success(new Destination(url));
    }

    @Override
    public Outcome<EditResult, EditError> edit(EditInput input, ToolContext context) {
        JSPromise<JSString> outcome = editor.edit(EditInput.CODEC.encode(input).toString(), WebMcp.signal(context));
        return Envelope.read(Coroutines.await(outcome, context).stringValue());
    }
}
