package dev.webmcp4j.testkit;

import com.microsoft.playwright.JSHandle;
import java.time.Duration;

/** A call that is under way in a {@link Tab}. */
public final class PendingCall {
    static final String REPLY = """
            (call, millis) => new Promise((resolve, reject) => {
              const timer = setTimeout(() => reject(new Error(`The tool did not answer within ${millis} ms.`)), millis);
              call.reply.then(resolve, reject).finally(() => clearTimeout(timer));
            })""";

    private final JSHandle call;
    private final Duration timeout;

    PendingCall(JSHandle call, Duration timeout) {
        this.call = call;
        this.timeout = timeout;
    }

    /** Aborts the call, as an agent does. The browser then gives the caller no reply. */
    public void cancel() {
        call.evaluate("call => call.controller.abort()");
    }

    /**
     * Waits for the reply.
     *
     * @throws com.microsoft.playwright.PlaywrightException if the browser rejected the call, as it does once the call
     *     is cancelled, or the tab's timeout passed
     */
    public Reply reply() {
        return new Reply(String.valueOf(call.evaluate(REPLY, (double) timeout.toMillis())));
    }
}
