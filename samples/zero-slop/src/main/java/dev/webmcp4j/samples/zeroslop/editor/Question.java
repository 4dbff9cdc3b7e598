package dev.webmcp4j.samples.zeroslop.editor;

import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.Mode;
import java.util.Optional;

/** What the visitor must agree to before an edit, with the text that it concerns and the label of the yes button. */
public record Question(String title, String message, String preview, String yes) {
    private static final String REPLACES = "Once it is edited, it takes the place of your current draft.";

    static Optional<Question> before(EditInput input, boolean replacesDraft) {
        if (input.mode() == Mode.LIVE) {
            String audience = input.audience()
                    .filter(readers -> !readers.isEmpty())
                    .map(readers -> " So does its audience: “" + readers + "”.")
                    .orElse("");
            String message = "This text goes to our server, and from there to a model provider." + audience
                    + (replacesDraft ? " " + REPLACES : "");
            return Optional.of(new Question("Send this text?", message, input.text(), "Send and edit"));
        }
        if (replacesDraft) {
            String message = "An agent asks to edit this text. " + REPLACES;
            return Optional.of(new Question("Replace your draft?", message, input.text(), "Replace and edit"));
        }
        return Optional.empty();
    }
}
