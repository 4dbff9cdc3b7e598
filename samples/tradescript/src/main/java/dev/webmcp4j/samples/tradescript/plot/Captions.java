package dev.webmcp4j.samples.tradescript.plot;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.samples.tradescript.api.HorizontalLine;
import dev.webmcp4j.samples.tradescript.api.Shape;
import dev.webmcp4j.samples.tradescript.api.Study;
import dev.webmcp4j.samples.tradescript.api.TrendLine;

/** What the user reads for an indicator or a drawing. */
public final class Captions {
    private Captions() {}

    public static String of(Study.Kind kind) {
        return switch (kind) {
            case SMA -> "SMA";
            case EMA -> "EMA";
            case RSI -> "RSI";
            case BOLLINGER -> "Bollinger";
        };
    }

    public static String of(Study study) {
        String caption = of(study.kind()) + " " + study.period();
        return study.kind() == Study.Kind.BOLLINGER ? caption + ", " + Json.of(study.deviations()) + "σ" : caption;
    }

    public static String of(Shape shape) {
        if (shape instanceof HorizontalLine) {
            return "Level";
        }
        return shape instanceof TrendLine ? "Trend line" : "Box";
    }
}
