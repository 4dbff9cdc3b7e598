package dev.webmcp4j.browser;

import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.EventTarget;

/** The DOM's {@code AbortSignal}, which TeaVM does not bind. It fires the event {@code abort}. */
public interface AbortSignal extends EventTarget {
    /** Whether it has fired. */
    @JSProperty
    boolean isAborted();
}
