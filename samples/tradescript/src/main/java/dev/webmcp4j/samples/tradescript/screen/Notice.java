package dev.webmcp4j.samples.tradescript.screen;

import org.teavm.jso.browser.Window;

/** Tells the user, for a few seconds, why something did not happen. */
public final class Notice {
    private static final int MILLIS = 6000;
    private static int timer;

    private Notice() {}

    public static void show(String message) {
        View.of("#notice").text(message);
        Window.clearTimeout(timer);
        timer = Window.setTimeout(() -> View.of("#notice").text(""), MILLIS);
    }
}
