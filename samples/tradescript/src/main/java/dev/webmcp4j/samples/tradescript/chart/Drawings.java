package dev.webmcp4j.samples.tradescript.chart;

import dev.webmcp4j.samples.tradescript.api.AddDrawing;
import dev.webmcp4j.samples.tradescript.api.Drawing;
import dev.webmcp4j.samples.tradescript.api.DrawingList;
import dev.webmcp4j.samples.tradescript.api.LimitReached;
import dev.webmcp4j.samples.tradescript.api.NotFound;
import dev.webmcp4j.samples.tradescript.api.Symbol;
import dev.webmcp4j.samples.tradescript.core.Limits;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The drawings of each instrument. Every method acts on the one that the chart shows. */
public final class Drawings {
    private final Chart chart;
    private final Map<Symbol, List<Drawing>> bySymbol = new EnumMap<>(Symbol.class);
    private int drawn;

    public Drawings(Chart chart) {
        this.chart = chart;
    }

    public DrawingList list() {
        return new DrawingList(chart.state().symbol(), List.copyOf(shown()));
    }

    public Drawing add(AddDrawing request) {
        if (shown().size() == Limits.CAPACITY.drawings()) {
            throw new Refusal(new LimitReached("A symbol holds " + shown().size() + " drawings. Remove one first."));
        }
        var drawing = new Drawing("drawing-" + ++drawn, request.shape(), request.label());
        shown().add(drawing);
        return drawing;
    }

    public DrawingList remove(String drawingId) {
        if (!shown().removeIf(drawing -> drawing.drawingId().equals(drawingId))) {
            throw new Refusal(new NotFound("The chart's current symbol has no drawing '" + drawingId + "'."));
        }
        return list();
    }

    private List<Drawing> shown() {
        return bySymbol.computeIfAbsent(chart.state().symbol(), symbol -> new ArrayList<>());
    }
}
