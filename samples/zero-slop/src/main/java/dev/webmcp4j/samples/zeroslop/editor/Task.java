package dev.webmcp4j.samples.zeroslop.editor;

/** Something under way: a run, an open question or a timer. */
public interface Task {
    Task NONE = () -> {};

    /** Stops the task, or releases what it still holds if it has ended. */
    void cancel();
}
