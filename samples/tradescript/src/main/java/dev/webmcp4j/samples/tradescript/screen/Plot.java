package dev.webmcp4j.samples.tradescript.screen;

import dev.webmcp4j.browser.JsValues;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.samples.tradescript.api.Drawing;
import dev.webmcp4j.samples.tradescript.api.Point;
import dev.webmcp4j.samples.tradescript.api.Shape;
import dev.webmcp4j.samples.tradescript.core.Cents;
import dev.webmcp4j.samples.tradescript.plot.ChartOption;
import dev.webmcp4j.samples.tradescript.plot.ChartTheme;
import dev.webmcp4j.samples.tradescript.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.MouseEvent;

/** The chart's canvas, on the screen and for snapshots. */
final class Plot {
    private final Terminal terminal;
    private final JSObject theme = JsValues.toJs(ChartTheme.json());
    private final ECharts canvas = ECharts.in(View.of("#plot"), theme);
    private Optional<Shape> sketch = Optional.empty();
    private boolean frameRequested;

    Plot(Terminal terminal) {
        this.terminal = terminal;
        canvas.followElementSize();
    }

    /** At most once a frame, and so not at all in a hidden tab. */
    void show() {
        if (!frameRequested) {
            frameRequested = true;
            Window.requestAnimationFrame(time -> {
                frameRequested = false;
                List<Drawing> drawings =
                        new ArrayList<>(terminal.drawings().list().drawings());
                sketch.ifPresent(shape -> drawings.add(new Drawing("sketch", shape, Optional.empty())));
                draw(canvas, drawings);
            });
        }
    }

    /** Shows the drawing that the user is in the middle of, or none. */
    void sketch(Optional<Shape> shape) {
        sketch = shape;
        show();
    }

    /** Drawn afresh, so that it is up to date in a hidden tab, and has no pointer or sketch in it. */
    String picture(int width, int height) {
        ECharts film = ECharts.offScreen(theme, width, height);
        try {
            draw(film, terminal.drawings().list().drawings());
            return film.getDataURL();
        } finally {
            film.dispose();
        }
    }

    /** Reports the time and price under the pointer, while it is over the candles. */
    void onPointer(String event, Consumer<Point> listener) {
        EventListener<MouseEvent> locate = mouse -> {
            if (canvas.isOverPrices(mouse.getOffsetX(), mouse.getOffsetY())) {
                double[] values = canvas.valuesAt(mouse.getOffsetX(), mouse.getOffsetY());
                listener.accept(new Point((int) (values[0] / 1000), Cents.round(values[1])));
            }
        };
        View.of("#plot").onEvent(event, locate);
    }

    private void draw(ECharts target, List<Drawing> drawings) {
        Json option =
                ChartOption.of(terminal.chart(), terminal.indicators().list().indicators(), drawings);
        target.show(JsValues.toJs(option));
    }
}
