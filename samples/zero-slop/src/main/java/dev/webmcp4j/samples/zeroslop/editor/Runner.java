package dev.webmcp4j.samples.zeroslop.editor;

import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import java.util.function.Consumer;

/**
 * Makes an edit, on the device or on the server. It answers later, never from within {@code start}, and the editor
 * cancels each task exactly once: to stop it, or after its answer.
 */
public interface Runner {
    Task start(EditInput input, Consumer<Outcome<EditResult, EditError>> reply);
}
