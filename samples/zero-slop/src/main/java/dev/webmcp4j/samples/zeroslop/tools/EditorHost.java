package dev.webmcp4j.samples.zeroslop.tools;

import dev.webmcp4j.browser.AbortSignal;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;

/** The page's editor, as the bundle sees it. The two are compiled apart, so only JavaScript values cross. */
public interface EditorHost extends JSObject {
    /** Takes the input and promises the outcome, both as JSON text. It never rejects. */
    JSPromise<JSString> edit(String input, AbortSignal signal);
}
