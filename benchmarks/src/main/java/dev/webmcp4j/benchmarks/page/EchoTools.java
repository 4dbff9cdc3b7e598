package dev.webmcp4j.benchmarks.page;

import dev.webmcp4j.runtime.NoError;
import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.runtime.ToolContext;
import dev.webmcp4j.samples.zeroslop.api.Destination;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.api.Measure;
import dev.webmcp4j.samples.zeroslop.api.OpenEditorInput;
import dev.webmcp4j.samples.zeroslop.api.Status;
import dev.webmcp4j.samples.zeroslop.api.ZeroSlopPageHandlers;

/** Java handlers that do no work, so that only the call is timed. */
public final class EchoTools implements ZeroSlopPageHandlers {
    @Override
    public Outcome<Destination, NoError> openEditor(OpenEditorInput input, ToolContext context) {
        return Outcome.success(new Destination("/"));
    }

    @Override
    public Outcome<EditResult, EditError> edit(EditInput input, ToolContext context) {
        String text = input.text().substring(0, Math.min(60, input.text().length()));
        Measure measure = new Measure(12.5, 12);
        return Outcome.success(new EditResult(
                text, Status.ALREADY_CLEAR, measure, measure, 0, true, false, 0, "1", "Nothing was changed."));
    }
}
