package dev.webmcp4j.samples.zeroslop.live;

/** What came of one request to a provider. */
sealed interface Answer {
    record Edit(String text) implements Answer {}

    record RateLimited(int retryAfterSeconds) implements Answer {}

    /** The reason is safe to log: it is never taken from the draft or the response, which may quote the draft. */
    record Failed(String reason) implements Answer {}
}
