package dev.webmcp4j.samples.zeroslop.live;

import dev.webmcp4j.samples.zeroslop.api.CapacityLimit;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.UsageLimit;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Rations model calls. It remembers only clients that made one today, so the shared limit also bounds its memory. */
public final class Limits {
    private final InstantSource clock;
    private final Allowance perClient;
    private final Quota shared;
    private final Map<String, Quota> clients = new HashMap<>();

    public Limits(InstantSource clock, Allowance perClient, Allowance shared) {
        this.clock = clock;
        this.perClient = perClient;
        this.shared = new Quota(shared);
    }

    /** Takes one model call from the client's quota and from the shared one, or from neither, and says why. */
    synchronized Optional<EditError> spend(String client) {
        Instant now = clock.instant();
        Quota own = clients.getOrDefault(client, new Quota(perClient));
        int ownWait = own.secondsToWait(now);
        if (ownWait > 0) {
            return Optional.of(new UsageLimit("You have used your live edits for now.", ownWait));
        }
        int sharedWait = shared.secondsToWait(now);
        if (sharedWait > 0) {
            return Optional.of(full(sharedWait));
        }
        clients.values().removeIf(quota -> quota.isUnused(now));
        clients.put(client, own);
        own.spend(now);
        shared.spend(now);
        return Optional.empty();
    }

    static CapacityLimit full(int retryAfterSeconds) {
        return new CapacityLimit("The live service is full for now.", retryAfterSeconds);
    }
}
