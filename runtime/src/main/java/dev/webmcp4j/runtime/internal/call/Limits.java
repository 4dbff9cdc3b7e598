package dev.webmcp4j.runtime.internal.call;

/** A toolset's limits: the UTF-8 bytes of an input's and of a result's JSON text, and the nesting of either. */
public record Limits(int inputBytes, int resultBytes, int depth) {}
