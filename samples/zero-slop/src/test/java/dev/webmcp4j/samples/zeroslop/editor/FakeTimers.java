package dev.webmcp4j.samples.zeroslop.editor;

import java.util.ArrayList;
import java.util.List;

final class FakeTimers implements Timers {
    private record Timer(double due, Runnable action) {}

    private final List<Timer> timers = new ArrayList<>();
    private double now;

    @Override
    public double now() {
        return now;
    }

    @Override
    public Task after(int millis, Runnable action) {
        Timer timer = new Timer(now + millis, action);
        timers.add(timer);
        return () -> timers.remove(timer);
    }

    void advance(int millis) {
        now += millis;
        for (Timer timer : List.copyOf(timers)) {
            if (timer.due() <= now && timers.remove(timer)) {
                timer.action().run();
            }
        }
    }
}
