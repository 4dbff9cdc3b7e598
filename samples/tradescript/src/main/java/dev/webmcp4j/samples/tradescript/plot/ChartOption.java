package dev.webmcp4j.samples.tradescript.plot;

import static dev.webmcp4j.samples.tradescript.plot.Options.array;
import static dev.webmcp4j.samples.tradescript.plot.Options.millis;
import static dev.webmcp4j.samples.tradescript.plot.Options.object;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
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
    private final ChartState state;
    private final List<Bar> bars;
    private final Bar last;
    private final List<Json> series = new ArrayList<>();
    private final List<String> legend = new ArrayList<>();
    private final List<Reading> overlays = new ArrayList<>();
    private boolean hasOscillator;

    private ChartOption(Chart chart) {
        state = chart.state();
        bars = chart.barsInView();
        last = bars.get(bars.size() - 1);
    }

    public static Json of(Chart chart, List<Indicator> indicators, List<Drawing> drawings) {
        var option = new ChartOption(chart);
        option.addCandles();
        option.addVolume();
        indicators.forEach(indicator -> option.addStudy(indicator.study(), chart.history()));
        return option.finish(drawings);
    }

    private void addCandles() {
        Json lastPrice = object("data", array(object("yAxis", last.close())))
                .with("lineStyle", object("color", colour(last)))
                .with("label", object("backgroundColor", colour(last)));
        List<Json> data = bars.stream()
                .map(bar -> array(millis(bar.time()), bar.open(), bar.close(), bar.low(), bar.high()))
                .toList();
        series.add(object("type", "candlestick", "name", state.symbol().value(), "data", data)
                .with("markLine", lastPrice));
    }

    private void addVolume() {
        List<JsonObject> data = bars.stream()
                .map(bar -> object(
                        "value", array(millis(bar.time()), bar.volume()),
                        "itemStyle", object("color", colour(bar), "opacity", 0.28)))
                .toList();
        series.add(object("type", "bar", "name", "Volume", "data", data, "yAxisIndex", Panes.VOLUME_AXIS, "z", 1));
    }

    private void addStudy(Study study, List<Bar> history) {
        String colour = ChartTheme.STUDIES.get(legend.size() % ChartTheme.STUDIES.size());
        legend.add(Captions.of(study));
        for (Line line : Studies.lines(study, history)) {
            List<Reading> readings =
                    line.readings().stream().filter(this::isInView).toList();
            List<Json> data = readings.stream()
                    .map(each -> array(millis(each.time()), each.value()))
                    .toList();
            JsonObject drawn = object("type", "line", "name", Captions.of(study), "color", colour, "data", data);
            if (study.kind() == Study.Kind.RSI) {
                hasOscillator = true;
                series.add(drawn.with("xAxisIndex", Json.of(1)).with("yAxisIndex", Json.of(Panes.OSCILLATOR_AXIS)));
            } else {
                overlays.addAll(readings);
                series.add(drawn);
            }
        }
    }

    private Json finish(List<Drawing> drawings) {
        Frame frame = Frame.around(bars, Series.seconds(state.interval()), overlays);
        drawings.forEach(drawing -> series.add(DrawingSeries.of(drawing, frame)));
        String name = Instrument.of(state.symbol()).name();
        int mostVolume = bars.stream().mapToInt(Bar::volume).max().orElseThrow();
        return Panes.of(frame, mostVolume, hasOscillator)
                .with("title", object("text", name + " · " + state.interval() + " · simulated"))
                .with("legend", object("data", legend))
                .with("tooltip", JsonObject.EMPTY)
                .with("series", JsonArray.of(series));
    }

    private boolean isInView(Reading reading) {
        return reading.time() >= bars.get(0).time() && reading.time() <= last.time();
    }

    private static String colour(Bar bar) {
        return bar.close() >= bar.open() ? ChartTheme.UP : ChartTheme.DOWN;
    }
}
