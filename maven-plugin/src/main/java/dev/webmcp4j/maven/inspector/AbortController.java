package dev.webmcp4j.maven.inspector;

import dev.webmcp4j.browser.AbortSignal;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The DOM's, which TeaVM does not bind. */
@JSClass
final class AbortController implements JSObject {
    native void abort();

    @JSProperty
    native AbortSignal getSignal();
}
