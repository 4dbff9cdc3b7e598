package dev.webmcp4j.samples.tradescript.agent;

import java.util.Optional;

/** One attachment, as the dispatcher knows it. Its policy never changes: a new grant is a new session. */
record Session(Optional<String> title, Policy policy, Subscriptions subscriptions) {}
