package dev.webmcp4j.runtime.internal.platform.teavm;

import dev.webmcp4j.browser.internal.BrowserPlatform;
import dev.webmcp4j.runtime.internal.platform.Platform;

/** Stands in for the runtime's class of this name. */
final class PlatformLookup {
    private PlatformLookup() {}

    /** A new one each time costs nothing, where a static field would cost a check of the class's initialisation. */
    static Platform find() {
        return new BrowserPlatform();
    }
}
