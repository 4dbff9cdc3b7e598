package dev.webmcp4j.samples.tradescript.plot;

import static dev.webmcp4j.samples.tradescript.plot.Options.array;
import static dev.webmcp4j.samples.tradescript.plot.Options.millis;
import static dev.webmcp4j.samples.tradescript.plot.Options.object;

import dev.webmcp4j.json.Json;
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
    private static final Json LABEL = Json.parse("""
            {
              "position": "bottom", "align": "left", "padding": [3, 6], "borderRadius": 4,
              "lineHeight": 12, "color": "#e3e8f1", "backgroundColor": "#2b3a63"
            }""");

    private DrawingSeries() {}

    static JsonObject of(Drawing drawing, Frame frame) {
        List<Json> data = new ArrayList<>();
        for (Point point : outline(drawing.shape(), frame)) {
            // The label goes in as data, since ECharts would expand the braces in a formatter's text.
            Json value =
                    array(millis(point.time()), point.price(), drawing.label().orElse(""));
            boolean labelled = data.isEmpty() && drawing.label().isPresent();
            data.add(object("value", value, "label", object("show", labelled)));
        }
        return object(
                "type",
                "line",
                "data",
                data,
                "encode",
                object("x", 0, "y", 1, "label", 2),
                "label",
                LABEL,
                "color",
                ChartTheme.INK,
                "lineStyle",
                object("width", 1.75),
                "showSymbol",
                true,
                "symbol",
                "circle",
                "symbolSize",
                5,
                "tooltip",
                object("show", false),
                "silent",
                true,
                "z",
                5);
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
