package dev.webmcp4j.samples.zeroslop.text;

/** A stretch of a draft beside what the edit has in its place. Either side may be empty. */
public record Change(String before, String after) {
    public boolean isKept() {
        return before.equals(after);
    }
}
