package dev.webmcp4j.runtime.internal.platform;

/** A compiled ECMAScript pattern, safe to share between threads. */
public interface Regex {
    /** Whether the pattern matches anywhere in the text. */
    boolean test(String text);
}
