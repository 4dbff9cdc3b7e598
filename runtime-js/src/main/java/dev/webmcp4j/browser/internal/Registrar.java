package dev.webmcp4j.browser.internal;

import dev.webmcp4j.browser.internal.Claim.Route;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** A {@link Registry} as other copies of the bundle, the generated client and the window see it. */
interface Registrar extends JSObject {
    /** Settles the claim's promise when its turn has come. */
    void submit(Claim claim);

    /** Does nothing unless the claim is the current one. */
    void close(Claim claim);

    /** For the generated client, on a host that cannot call tools itself. */
    @Nullable
    Route route(String tool);

    /** Hears {@code pagehide} and {@code pageshow}. */
    void handleEvent(JSObject event);
}
