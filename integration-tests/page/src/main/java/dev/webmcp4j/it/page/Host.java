package dev.webmcp4j.it.page;

import dev.webmcp4j.browser.AbortSignal;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;

/** The page's side of the desk, which a test plays. */
public interface Host extends JSObject {
    /** Promises the end of a step. */
    JSPromise<JSObject> step(String name, AbortSignal signal);

    /** Records a value for the test to see. */
    void note(JSObject value);

    /** Records a text for the test to see. */
    void note(String text);
}
