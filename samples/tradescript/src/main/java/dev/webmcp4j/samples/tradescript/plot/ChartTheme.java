package dev.webmcp4j.samples.tradescript.plot;

import static dev.webmcp4j.samples.tradescript.plot.Options.object;
import static dev.webmcp4j.samples.tradescript.plot.Options.parse;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import java.util.List;

/** How the chart looks, whatever it shows. */
public final class ChartTheme {
    static final String UP = "#2ebd8f";
    static final String DOWN = "#f2647a";
    static final List<String> STUDIES =
            List.of("#f0b94b", "#b48cff", "#4cc3f0", "#ff8f5a", "#c3e06b", "#f58fd6", "#6be0d0", "#c9d1de");

    private static final JsonObject AXIS = parse("""
            {
              "axisLine": {"show": false},
              "axisTick": {"show": false},
              "axisLabel": {"color": "#8c98ab", "fontSize": 11, "padding": [0, 4], "hideOverlap": true},
              "splitLine": {"show": true, "lineStyle": {"color": "#1a212d"}}
            }""");

    /** The tooltip is drawn on the canvas, as the HTML one's inline styles would break the page's security policy. */
    private static final JsonObject THEME = parse("""
            {
              "backgroundColor": "#11161f", "animation": false, "useUTC": true,
              "title": {"left": 9, "top": 6, "textStyle": {"color": "#8c98ab", "fontSize": 12, "fontWeight": "normal"}},
              "legend": {
                "type": "scroll", "left": 9, "top": 24, "selectedMode": false,
                "icon": "rect", "itemWidth": 12, "itemHeight": 2,
                "pageIconSize": 9, "pageIconColor": "#e3e8f1", "pageTextStyle": {"color": "#8c98ab"},
                "textStyle": {"color": "#8c98ab", "fontSize": 12}
              },
              "tooltip": {
                "trigger": "axis", "renderMode": "richText", "confine": true,
                "backgroundColor": "#1a212d", "borderColor": "#252e3d",
                "textStyle": {"color": "#e3e8f1", "fontSize": 12},
                "axisPointer": {"type": "cross", "label": {"backgroundColor": "#252e3d", "lineHeight": 12}}
              },
              "markLine": {
                "symbol": "none", "silent": true, "lineStyle": {"type": "dotted"},
                "label": {"color": "#090c12", "padding": [4, 5], "lineHeight": 12, "distance": 3}
              },
              "line": {"showSymbol": false, "lineStyle": {"width": 1.25}}
            }""");

    private ChartTheme() {}

    public static Json json() {
        Json candles = object("color", UP, "borderColor", UP, "color0", DOWN, "borderColor0", DOWN);
        return THEME.with("timeAxis", AXIS)
                .with("valueAxis", AXIS)
                .with("candlestick", object("itemStyle", candles, "barWidth", "65%"));
    }
}
