package dev.webmcp4j.runtime.internal.call;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Time that passes only when a test says so. */
final class FakeClock implements Scheduler {
    private final List<Timer> timers = new ArrayList<>();
    private double now;

    @Override
    public double now() {
        return now;
    }

    @Override
    public Runnable after(int millis, Runnable task) {
        Timer timer = new Timer(now + millis, task);
        timers.add(timer);
        return () -> timers.remove(timer);
    }

    void advance(int millis) {
        advanceWithoutTimers(millis);
        for (Optional<Timer> due = nextDue(); due.isPresent(); due = nextDue()) {
            timers.remove(due.get());
            due.get().task().run();
        }
    }

    /** As on a server, or in a page whose thread is busy. */
    void advanceWithoutTimers(int millis) {
        now += millis;
    }

    int pendingTimers() {
        return timers.size();
    }

    private Optional<Timer> nextDue() {
        return timers.stream().filter(timer -> timer.at() <= now).min(Comparator.comparingDouble(Timer::at));
    }

    private record Timer(double at, Runnable task) {}
}
