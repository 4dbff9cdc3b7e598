package dev.webmcp4j.conformance;

/** A tool's name and its input as JSON text. */
record Call(String tool, String input) {}
