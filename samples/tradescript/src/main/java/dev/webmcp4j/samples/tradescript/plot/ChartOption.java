package dev.webmcp4j.samples.tradescript.plot;

import static dev.webmcp4j.samples.tradescript.plot.Options.array;
import static dev.webmcp4j.samples.tradescript.plot.Options.millis;
import static dev.webmcp4j.samples.tradescript.plot.Options.object;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.samples.tradescript.api.Bar;
import dev.webmcp4j.samples.tradescript.api.ChartState;
import dev.webmcp4j.samples.tradescript.api.Drawing;
import dev.webmcp4j.samples.tradescript.api.Indicator;
import dev.webmcp4j.samples.tradescript.api.Line;
import dev.webmcp4j.samples.tradescript.api.Reading;
import dev.webmcp4j.samples.tradescript.api.Study;
import dev.webmcp4j.samples.tradescript.chart.Chart;
import dev.webmcp4j.samples.tradescript.chart.Studies;
import dev.webmcp4j.samples.tradescript.market.Instrument;
import dev.webmcp4j.samples.tradescript.market.Series;
import java.util.ArrayList;
import java.util.List;

/** The whole picture: candles and volume, indicators over them or in a pane below, and drawings. */
public final class ChartOption {
    private static final int PRICE_AXIS = 0;
    private static final int VOLUME_AXIS = 1;
    private static final int OSCILLATOR_AXIS = 2;

    private final ChartState state;
    private final List<Bar> bars;
    private final List<Json> series = new ArrayList<>();
    private final List<String> legend = new ArrayList<>();
    private final List<Reading> overlays = new ArrayList<>();
    private boolean hasOscillator;

    private ChartOption(Chart chart) {
        state = chart.state();
        bars = chart.barsInView();
    }

    public static Json of(Chart chart, List<Indicator> indicators, List<Drawing> drawings) {
        var option = new ChartOption(chart);
        option.addCandles();
        option.addVolume();
        for (Indicator indicator : indicators) {
            option.addStudy(indicator.study(), chart.history());
        }
        Frame frame = Frame.around(option.bars, Series.seconds(chart.state().interval()), option.overlays);
        drawings.forEach(drawing -> option.series.add(DrawingSeries.of(drawing, frame)));
        return option.layOut(frame);
    }

    private void addCandles() {
        Bar last = bars.get(bars.size() - 1);
        Json lastPrice = object(
                "data", array(object("yAxis", last.close())),
                "symbol", "none",
                "silent", true,
                "lineStyle", object("color", colour(last), "type", "dotted"),
                "label",
                        object(
                                "color",
                                "#090c12",
                                "backgroundColor",
                                colour(last),
                                "padding",
                                array(4, 5),
                                "lineHeight",
                                12,
                                "distance",
                                3));
        List<Json> data = bars.stream()
                .map(bar -> array(millis(bar.time()), bar.open(), bar.close(), bar.low(), bar.high()))
                .toList();
        series.add(object(
                "type",
                "candlestick",
                "name",
                state.symbol().value(),
                "data",
                data,
                "barWidth",
                "65%",
                "markLine",
                lastPrice));
    }

    private void addVolume() {
        List<JsonObject> data = bars.stream()
                .map(bar -> object(
                        "value", array(millis(bar.time()), bar.volume()),
                        "itemStyle", object("color", colour(bar), "opacity", 0.28)))
                .toList();
        series.add(object("type", "bar", "name", "Volume", "data", data, "yAxisIndex", VOLUME_AXIS, "z", 1));
    }

    private void addStudy(Study study, List<Bar> history) {
        boolean oscillator = study.kind() == Study.Kind.RSI;
        String colour = ChartTheme.STUDIES.get(legend.size() % ChartTheme.STUDIES.size());
        hasOscillator |= oscillator;
        legend.add(Captions.of(study));
        for (Line line : Studies.lines(study, history)) {
            List<Reading> readings =
                    line.readings().stream().filter(this::isInView).toList();
            if (!oscillator) {
                overlays.addAll(readings);
            }
            series.add(object(
                    "type",
                    "line",
                    "name",
                    Captions.of(study),
                    "data",
                    readings.stream()
                            .map(each -> array(millis(each.time()), each.value()))
                            .toList(),
                    "color",
                    colour,
                    "xAxisIndex",
                    oscillator ? 1 : 0,
                    "yAxisIndex",
                    oscillator ? OSCILLATOR_AXIS : PRICE_AXIS));
        }
    }

    private Json layOut(Frame frame) {
        JsonObject grid = object("left", 14, "right", 62, "top", 34, "bottom", 26);
        JsonObject time = object("type", "time", "min", millis(frame.start()), "max", millis(frame.end()));
        JsonObject price = object(
                "position", "right",
                "min", frame.low(),
                "max", frame.high(),
                "axisLabel", object("showMinLabel", false, "showMaxLabel", false));
        int mostVolume = bars.stream().mapToInt(Bar::volume).max().orElseThrow();
        List<Json> grids = new ArrayList<>(List.of(grid));
        List<Json> xAxes = new ArrayList<>(List.of(time));
        List<Json> yAxes = new ArrayList<>(
                List.of(price, object("show", false, "max", 7.0 * mostVolume, "axisPointer", object("show", false))));
        if (hasOscillator) {
            grids = List.of(grid.with("bottom", Json.of("27%")), grid.with("top", Json.of("77%")));
            xAxes = List.of(time.with("axisLabel", object("show", false)), time.with("gridIndex", Json.of(1)));
            yAxes.add(object("gridIndex", 1, "position", "right", "min", 0, "max", 100, "interval", 25));
        }
        String title =
                Instrument.of(state.symbol()).name() + " · " + state.interval().value() + " · simulated";
        return object(
                "useUTC",
                true,
                "title",
                object("text", title, "left", 9, "top", 6),
                "legend",
                object(
                        "data",
                        legend,
                        "left",
                        240,
                        "top",
                        6,
                        "icon",
                        "rect",
                        "itemWidth",
                        12,
                        "itemHeight",
                        2,
                        "selectedMode",
                        false),
                // Drawn on the canvas: the HTML tooltip's inline styles would break the page's security policy.
                "tooltip",
                object(
                        "trigger",
                        "axis",
                        "renderMode",
                        "richText",
                        "confine",
                        true,
                        "axisPointer",
                        object("type", "cross")),
                "grid",
                grids,
                "xAxis",
                xAxes,
                "yAxis",
                yAxes,
                "series",
                series);
    }

    private boolean isInView(Reading reading) {
        return reading.time() >= bars.get(0).time()
                && reading.time() <= bars.get(bars.size() - 1).time();
    }

    private static String colour(Bar bar) {
        return bar.close() >= bar.open() ? ChartTheme.UP : ChartTheme.DOWN;
    }
}
