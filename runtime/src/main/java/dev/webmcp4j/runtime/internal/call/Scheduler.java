package dev.webmcp4j.runtime.internal.call;

import java.util.function.Consumer;

/** Time and waiting. The defaults suit a JVM, where a call stays on one thread and its deadline is cooperative. */
public interface Scheduler {
    /** The JVM's own clock. */
    static Scheduler system() {
        return () -> System.nanoTime() / 1e6;
    }

    /** Milliseconds on a clock that never goes back. */
    double now();

    /** Runs a task later, on the call's thread, and returns what calls that off. A JVM has no such timers. */
    default Runnable after(int millis, Runnable task) {
        return () -> {};
    }

    /** Runs work in a place where it may {@linkplain #await wait}. */
    default void fork(Runnable work) {
        work.run();
    }

    /** Starts something, and returns once that has run the wake-up it was given. On a JVM it does so before it ends. */
    default void await(Consumer<Runnable> start) {
        start.accept(() -> {});
    }
}
