package dev.webmcp4j.samples.zeroslop.page;

import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.api.Measure;
import dev.webmcp4j.samples.zeroslop.api.Mode;
import dev.webmcp4j.samples.zeroslop.api.Status;
import dev.webmcp4j.samples.zeroslop.text.Change;
import dev.webmcp4j.samples.zeroslop.text.Changes;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLElement;

/** The last edit with its changes marked, its scores and its checks. A later failure leaves it in place. */
final class EditPanel {
    private final HTMLElement problem = Dom.element("problem");
    private final HTMLElement progress = Dom.element("progress");
    private @Nullable EditResult shown;

    EditPanel() {
        Dom.element("copy").addEventListener("click", event -> {
            if (shown != null) {
                copy(shown.text()).then(done -> flash("Copied"), refused -> flash("Could not copy"));
            }
        });
    }

    void showProgress(Mode mode) {
        problem.setHidden(true);
        progress.setHidden(false);
        showBadge(mode == Mode.LIVE ? "Waiting for the model…" : "Editing…", "");
    }

    void showProblem(String message) {
        problem.withText(message).setHidden(false);
        endProgress();
        Dom.reveal(problem);
    }

    void showEdit(String draft, EditResult result) {
        shown = result;
        markChanges(draft, result.text());
        showMeasure("before", result.before());
        showMeasure("after", result.after());
        Dom.setText("score-change", Dom.format(result.scoreChange(), 1).replace('-', '−'));
        showCheck("facts", result.factsPreserved(), "Facts preserved", "Facts not preserved");
        showCheck("final-checks", result.passedFinalChecks(), "Final checks passed", "Final checks not passed");
        Dom.setText("note", result.note());
        Dom.element("empty").setHidden(true);
        Dom.element("result").setHidden(false);
        endProgress();
        Dom.reveal(Dom.element("outcome"));
    }

    private void endProgress() {
        progress.setHidden(true);
        if (shown == null) {
            showBadge("", "");
        } else {
            boolean good = shown.status() == Status.REWRITTEN || shown.status() == Status.ALREADY_CLEAR;
            showBadge(label(shown.status()), good ? "good" : "mixed");
        }
    }

    private static String label(Status status) {
        return switch (status) {
            case REWRITTEN -> "Rewritten";
            case REWRITTEN_WITH_WARNINGS -> "Rewritten with warnings";
            case ALREADY_CLEAR -> "Already clear";
            case UNCHANGED_NO_BETTER_VERSION -> "Unchanged: no better version";
            case UNCHANGED_VERIFICATION_FAILED -> "Unchanged: verification failed";
            case UNCHANGED_SERVICE_UNAVAILABLE -> "Unchanged: service unavailable";
        };
    }

    private static void markChanges(String draft, String edit) {
        HTMLElement marked = Dom.element("edit").clear();
        for (Change change : Changes.between(draft, edit)) {
            if (change.isKept()) {
                marked.appendChild(Dom.create("span", change.after()));
                continue;
            }
            if (!change.before().isEmpty()) {
                marked.appendChild(Dom.create("del", change.before()));
            }
            if (!change.after().isEmpty()) {
                marked.appendChild(Dom.create("ins", change.after()));
            }
        }
    }

    private static void showBadge(String text, String tone) {
        Dom.element("status").withText(text).withAttr("data-tone", tone).setHidden(text.isEmpty());
    }

    private static void showMeasure(String when, Measure measure) {
        Dom.setText("score-" + when, Dom.format(measure.score(), 1));
        Dom.setText("words-" + when, Dom.format(measure.words(), 0) + (measure.words() == 1 ? " word" : " words"));
    }

    private static void showCheck(String id, boolean passed, String yes, String no) {
        Dom.toggle(Dom.element(id).withText(passed ? yes : no), "data-passed", passed);
    }

    private static int flash(String feedback) {
        Dom.setText("copy", feedback);
        return Window.setTimeout(() -> Dom.setText("copy", "Copy"), 2000);
    }

    @JSBody(params = "text", script = "return navigator.clipboard.writeText(text);")
    private static native JSPromise<?> copy(String text);
}
