package dev.webmcp4j.runtime;

/**
 * A yes-or-no question for the visitor. Every part is shown as plain text, and an empty part is left out.
 *
 * @param title a few words; if empty, the tool's title stands in
 * @param message the question
 * @param preview what exactly is being agreed to, such as the text that will be sent
 */
public record Confirmation(String title, String message, String preview) {
    /** A question with no preview. */
    public Confirmation(String title, String message) {
        this(title, message, "");
    }
}
