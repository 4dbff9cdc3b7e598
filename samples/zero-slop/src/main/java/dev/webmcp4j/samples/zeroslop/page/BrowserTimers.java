package dev.webmcp4j.samples.zeroslop.page;

import dev.webmcp4j.samples.zeroslop.editor.Task;
import dev.webmcp4j.samples.zeroslop.editor.Timers;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSDate;

final class BrowserTimers implements Timers {
    /** The wall clock, since a cooldown of hours has to run on while the device sleeps. */
    @Override
    public double now() {
        return JSDate.now();
    }

    @Override
    public Task after(int millis, Runnable action) {
        int timer = Window.setTimeout(action::run, millis);
        return () -> Window.clearTimeout(timer);
    }
}
