package dev.webmcp4j.samples.tradescript.plot;

import static dev.webmcp4j.samples.tradescript.plot.Options.array;
import static dev.webmcp4j.samples.tradescript.plot.Options.millis;
import static dev.webmcp4j.samples.tradescript.plot.Options.object;
import static dev.webmcp4j.samples.tradescript.plot.Options.parse;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.samples.tradescript.api.Drawing;
import dev.webmcp4j.samples.tradescript.api.HorizontalLine;
import dev.webmcp4j.samples.tradescript.api.Point;
import dev.webmcp4j.samples.tradescript.api.Rectangle;
import dev.webmcp4j.samples.tradescript.api.Shape;
import dev.webmcp4j.samples.tradescript.api.TrendLine;
import java.util.ArrayList;
import java.util.List;

/** A drawing, as a line series that ECharts clips to the frame. */
final class DrawingSeries {
    /** The label is the third value of a point, since ECharts would expand the braces in a formatter's text. */
    private static final JsonObject SERIES = parse("""
            {
              "type": "line", "z": 5,
              "encode": {"x": 0, "y": 1, "label": 2}, "silent": true, "tooltip": {"show": false},
              "color": "#9db7ff", "lineStyle": {"width": 1.75}, "showSymbol": true, "symbol": "circle", "symbolSize": 5,
              "label": {
                "position": "bottom", "align": "left", "padding": [3, 6], "lineHeight": 12, "borderRadius": 4,
                "color": "#e3e8f1", "backgroundColor": "#2b3a63"
              }
            }""");

    private DrawingSeries() {}

    static JsonObject of(Drawing drawing, Frame frame) {
        List<Json> data = new ArrayList<>();
        for (Point point : outline(drawing.shape(), frame)) {
            Json value =
                    array(millis(point.time()), point.price(), drawing.label().orElse(""));
            boolean labelled = data.isEmpty() && drawing.label().isPresent();
            data.add(object("value", value, "label", object("show", labelled)));
        }
        return SERIES.with("data", JsonArray.of(data));
    }

    private static List<Point> outline(Shape shape, Frame frame) {
        if (shape instanceof TrendLine line) {
            return List.of(line.from(), line.to());
        }
        if (shape instanceof Rectangle box) {
            Point from = box.from();
            Point to = box.to();
            return List.of(from, new Point(to.time(), from.price()), to, new Point(from.time(), to.price()), from);
        }
        double price = ((HorizontalLine) shape).price();
        return List.of(new Point(frame.start(), price), new Point(frame.end(), price));
    }
}
