package dev.webmcp4j.testkit;

/**
 * What a tool answered in the browser.
 *
 * @param text the envelope, as the caller received it
 */
public record Reply(String text) {}
