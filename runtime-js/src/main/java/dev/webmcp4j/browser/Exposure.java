package dev.webmcp4j.browser;

import org.teavm.jso.JSObject;

/** A toolset's registered tools. It is the same object that JavaScript gets. */
public interface Exposure extends JSObject {
    /**
     * Removes the tools, and revokes the calls that have not committed. Does nothing if this exposure has already been
     * closed or replaced.
     */
    void close();
}
