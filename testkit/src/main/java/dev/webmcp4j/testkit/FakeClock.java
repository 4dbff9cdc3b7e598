package dev.webmcp4j.testkit;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Time that moves only when a test says so. It starts at the beginning of 2030, UTC. Give it to handlers that need the
 * time, as it is or as a {@code Clock} from {@link #withZone}.
 */
public final class FakeClock implements InstantSource {
    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2030-01-01T00:00:00Z"));

    /** Creates a clock that stands still. */
    public FakeClock() {}

    /** Moves the time on. Done during a call, by a slow fake service for one, it brings the deadline nearer. */
    public void advance(Duration duration) {
        if (duration.isNegative()) {
            throw new IllegalArgumentException("Time does not go back: " + duration);
        }
        now.updateAndGet(instant -> instant.plus(duration));
    }

    @Override
    public Instant instant() {
        return requireNonNull(now.get());
    }
}
