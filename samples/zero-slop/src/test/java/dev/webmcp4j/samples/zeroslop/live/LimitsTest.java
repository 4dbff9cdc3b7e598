package dev.webmcp4j.samples.zeroslop.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.samples.zeroslop.api.CapacityLimit;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.UsageLimit;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private Instant now = Instant.parse("2026-03-03T23:00:00Z");
    private final Limits limits = new Limits(() -> now, Allowance.PER_CLIENT, new Allowance(3, 100));

    @Test
    void aClientGetsTwoCallsInAnyMinute() {
        spend("a");
        now = now.plusMillis(20_500);
        spend("a");

        assertThat(secondsRefused("a", UsageLimit.class)).isEqualTo(40);
        spend("b");
        now = now.plusMillis(39_500);
        spend("a");
        assertThat(secondsRefused("a", UsageLimit.class)).isEqualTo(21);
    }

    @Test
    void aClientGetsFiveCallsInAUtcDay() {
        for (int i = 0; i < 5; i++) {
            spend("a");
            now = now.plusSeconds(60);
        }

        assertThat(secondsRefused("a", UsageLimit.class)).isEqualTo(55 * 60);
        now = now.plusSeconds(55 * 60);
        spend("a");
    }

    @Test
    void midnightDoesNotRestartTheMinute() {
        now = Instant.parse("2026-03-03T23:59:50Z");
        spend("a");
        spend("a");
        now = now.plusSeconds(20);
        spend("b");

        assertThat(secondsRefused("a", UsageLimit.class)).isEqualTo(40);
    }

    @Test
    void aFullServiceCostsAClientNothing() {
        spend("a");
        spend("b");
        spend("c");
        now = now.plusSeconds(59);

        for (int i = 0; i < 6; i++) {
            assertThat(secondsRefused("d", CapacityLimit.class)).isOne();
        }
        now = now.plusSeconds(1);
        spend("d");
    }

    @Test
    void allClientsTogetherGetAThousandCallsInAUtcDay() {
        Limits shared = new Limits(() -> now, Allowance.PER_CLIENT, Allowance.SHARED);
        for (int i = 0; i < 1000; i++) {
            assertThat(shared.spend("client " + i)).isEmpty();
            now = now.plusSeconds(3);
        }

        assertThat(shared.spend("late")).contains(Limits.full(10 * 60));
        now = now.plusSeconds(10 * 60);
        assertThat(shared.spend("late")).isEmpty();
    }

    private void spend(String client) {
        assertThat(limits.spend(client)).isEmpty();
    }

    private int secondsRefused(String client, Class<? extends EditError> kind) {
        EditError error = limits.spend(client).orElseThrow();
        assertThat(error).isInstanceOf(kind);
        return error instanceof UsageLimit usage
                ? usage.retryAfterSeconds()
                : ((CapacityLimit) error).retryAfterSeconds();
    }
}
