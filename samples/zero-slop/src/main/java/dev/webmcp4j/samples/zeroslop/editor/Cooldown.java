package dev.webmcp4j.samples.zeroslop.editor;

import dev.webmcp4j.samples.zeroslop.api.CapacityLimit;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.UsageLimit;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Remembers the server's last limit, and gives the same refusal without a request until it is over. */
final class Cooldown {
    private final Timers timers;
    private @Nullable IntFunction<EditError> refusal;
    private double end;

    Cooldown(Timers timers) {
        this.timers = timers;
    }

    /** A running cooldown is left alone, so that its own refusals, whose seconds are rounded up, do not extend it. */
    void startIfLimit(EditError error) {
        if (refusal().isPresent()) {
            return;
        }
        if (error instanceof UsageLimit limit) {
            start(limit.retryAfterSeconds(), left -> new UsageLimit(limit.message(), left));
        } else if (error instanceof CapacityLimit limit) {
            start(limit.retryAfterSeconds(), left -> new CapacityLimit(limit.message(), left));
        }
    }

    Optional<EditError> refusal() {
        int secondsLeft = (int) Math.ceil((end - timers.now()) / 1000);
        return refusal != null && secondsLeft > 0 ? Optional.of(refusal.apply(secondsLeft)) : Optional.empty();
    }

    private void start(int seconds, IntFunction<EditError> withSecondsLeft) {
        end = timers.now() + seconds * 1000.0;
        refusal = withSecondsLeft;
    }
}
