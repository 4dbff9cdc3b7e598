package dev.webmcp4j.samples.zeroslop.live;

import static java.time.temporal.ChronoUnit.DAYS;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;

/** Counts model calls against a limit for any minute, and one for a UTC day. */
final class Quota {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final Allowance allowance;
    private final Deque<Instant> lastMinute = new ArrayDeque<>();
    private Instant day = Instant.EPOCH;
    private int today;

    Quota(Allowance allowance) {
        this.allowance = allowance;
    }

    /** Zero if a call may be made now. */
    int secondsToWait(Instant now) {
        advanceTo(now);
        Instant free = now;
        if (today >= allowance.perDay()) {
            free = day.plus(1, DAYS);
        }
        if (lastMinute.size() >= allowance.perMinute()) {
            Instant minuteOver = lastMinute.getFirst().plus(MINUTE);
            free = minuteOver.isAfter(free) ? minuteOver : free;
        }
        return (int) Duration.between(now, free).plusSeconds(1).minusNanos(1).toSeconds();
    }

    void spend(Instant now) {
        advanceTo(now);
        lastMinute.add(now);
        today++;
    }

    boolean isUnused(Instant now) {
        advanceTo(now);
        return today == 0 && lastMinute.isEmpty();
    }

    private void advanceTo(Instant now) {
        lastMinute.removeIf(call -> !call.plus(MINUTE).isAfter(now));
        if (now.truncatedTo(DAYS).isAfter(day)) {
            day = now.truncatedTo(DAYS);
            today = 0;
        }
    }
}
