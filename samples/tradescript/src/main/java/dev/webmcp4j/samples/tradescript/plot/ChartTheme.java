package dev.webmcp4j.samples.tradescript.plot;

import static dev.webmcp4j.samples.tradescript.plot.Options.object;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import java.util.List;

/** How the chart looks, whatever it shows. */
public final class ChartTheme {
    static final String UP = "#2ebd8f";
    static final String DOWN = "#f2647a";
    static final String INK = "#9db7ff";

    static final List<String> STUDIES =
            List.of("#f0b94b", "#b48cff", "#4cc3f0", "#ff8f5a", "#c3e06b", "#f58fd6", "#6be0d0", "#c9d1de");

    private static final String AXIS = """
            {
              "axisLine": {"show": false},
              "axisTick": {"show": false},
              "axisLabel": {"color": "#8c98ab", "fontSize": 11, "hideOverlap": true},
              "splitLine": {"show": true, "lineStyle": {"color": "#1a212d"}}
            }""";

    private static final String THEME = """
            {
              "backgroundColor": "#11161f",
              "animation": false,
              "title": {"textStyle": {"color": "#8c98ab", "fontSize": 12, "fontWeight": "normal"}},
              "legend": {"textStyle": {"color": "#8c98ab", "fontSize": 12}},
              "tooltip": {
                "backgroundColor": "#1a212d",
                "borderColor": "#252e3d",
                "textStyle": {"color": "#e3e8f1", "fontSize": 12},
                "axisPointer": {"label": {"backgroundColor": "#252e3d"}}
              },
              "line": {"showSymbol": false, "lineStyle": {"width": 1.25}}
            }""";

    private ChartTheme() {}

    public static Json json() {
        Json axis = Json.parse(AXIS);
        Json candles = object("color", UP, "borderColor", UP, "color0", DOWN, "borderColor0", DOWN);
        return ((JsonObject) Json.parse(THEME))
                .with("timeAxis", axis)
                .with("valueAxis", axis)
                .with("candlestick", object("itemStyle", candles));
    }
}
