package dev.webmcp4j.runtime;

/**
 * One way in which a value breaks its schema.
 *
 * @param path the JSON Pointer of the offending value, or of the missing or unknown property; empty for the root
 * @param keyword the schema keyword that was broken, such as {@code maxLength}
 * @param message what would be right, worded to follow the path: {@code must be at most 200 characters long}
 */
public record Violation(String path, String keyword, String message) {}
