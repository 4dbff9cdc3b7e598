package dev.webmcp4j.browser.internal;

import dev.webmcp4j.browser.AbortSignal;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The DOM's class of this name. */
@JSClass
final class AbortController implements JSObject {
    @JSProperty
    native AbortSignal getSignal();

    native void abort();

    native void abort(JSObject reason);
}
