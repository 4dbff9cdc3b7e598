package dev.webmcp4j.samples.zeroslop.editor;

/** The editor's sense of time, in milliseconds. */
public interface Timers {
    double now();

    Task after(int millis, Runnable action);
}
