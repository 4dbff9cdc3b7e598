package dev.webmcp4j.samples.zeroslop.editor;

import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.api.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

final class FakeView implements EditorView {
    final List<EditError> errors = new ArrayList<>();
    final List<String> shown = new ArrayList<>();
    String draft = "";
    Question question;
    Consumer<Boolean> answer;
    boolean asking;

    @Override
    public String draft() {
        return draft;
    }

    @Override
    public void setDraft(String text) {
        draft = text;
    }

    @Override
    public Task ask(Question question, Consumer<Boolean> answer) {
        this.question = question;
        this.answer = yes -> {
            asking = false;
            answer.accept(yes);
        };
        asking = true;
        return () -> asking = false;
    }

    @Override
    public void showProgress(Mode mode) {}

    @Override
    public void showEdit(EditInput input, EditResult result) {
        shown.add("Edit: " + result.text());
    }

    @Override
    public void showError(EditError error) {
        errors.add(error);
    }

    @Override
    public void showProblem(String message) {
        shown.add("Problem: " + message);
    }
}
