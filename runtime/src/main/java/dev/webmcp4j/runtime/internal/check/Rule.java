package dev.webmcp4j.runtime.internal.check;

/** A generated validator: the checks of one schema. */
@FunctionalInterface
public interface Rule {
    /** The schema {@code true}. */
    static void anything(Value it) {}

    void check(Value it);
}
