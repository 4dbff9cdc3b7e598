package dev.webmcp4j.samples.zeroslop.editor;

import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.api.Mode;
import java.util.function.Consumer;

/** What the visitor sees of the editor. */
public interface EditorView {
    String draft();

    void setDraft(String text);

    /** The question stays open until its task is cancelled. */
    Task ask(Question question, Consumer<Boolean> answer);

    /** Locks the draft until an edit, an error or a problem is shown. */
    void showProgress(Mode mode);

    void showEdit(EditInput input, EditResult result);

    void showError(EditError error);

    void showProblem(String message);
}
