package dev.webmcp4j.samples.tradescript.plot;

import static dev.webmcp4j.samples.tradescript.plot.Options.array;
import static dev.webmcp4j.samples.tradescript.plot.Options.millis;
import static dev.webmcp4j.samples.tradescript.plot.Options.object;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;

/** The chart's grids and axes: prices with volume at their foot, and a pane below if there is an oscillator. */
final class Panes {
    static final int VOLUME_AXIS = 1;
    static final int OSCILLATOR_AXIS = 2;

    private static final JsonObject GRID = object("left", 14, "right", 62, "top", 48, "bottom", 26);

    private Panes() {}

    /** What has an id outlives a redraw, and the crosshair lives in these. */
    static JsonObject of(Frame frame, int mostVolume, boolean hasOscillator) {
        JsonObject grid = GRID.with("id", Json.of("prices"));
        JsonObject span = object("type", "time", "min", millis(frame.start()), "max", millis(frame.end()));
        Json time = span.with("id", Json.of("time")).with("axisLabel", object("show", !hasOscillator));
        Json price = object("id", "price", "position", "right", "min", frame.low(), "max", frame.high())
                .with("axisLabel", object("showMinLabel", false, "showMaxLabel", false));
        Json volume = object("show", false, "max", 7.0 * mostVolume, "axisPointer", object("show", false));
        if (!hasOscillator) {
            return object("grid", grid, "xAxis", time, "yAxis", array(price, volume));
        }
        Json oscillator = object("gridIndex", 1, "position", "right", "min", 0, "max", 100, "interval", 50);
        return object("grid", array(grid.with("bottom", Json.of("27%")), GRID.with("top", Json.of("77%"))))
                .with("xAxis", array(time, span.with("gridIndex", Json.of(1))))
                .with("yAxis", array(price, volume, oscillator));
    }
}
