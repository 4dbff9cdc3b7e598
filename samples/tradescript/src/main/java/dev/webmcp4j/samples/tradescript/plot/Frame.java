package dev.webmcp4j.samples.tradescript.plot;

import dev.webmcp4j.samples.tradescript.api.Bar;
import dev.webmcp4j.samples.tradescript.api.Reading;
import dev.webmcp4j.samples.tradescript.core.Cents;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The stretch of time and price in view. It is set by the bars and their overlays, and never by a drawing. */
record Frame(int start, int end, double low, double high) {
    static Frame around(List<Bar> bars, int barSeconds, List<Reading> overlays) {
        DoubleSummaryStatistics prices = new DoubleSummaryStatistics();
        for (Bar bar : bars) {
            prices.accept(bar.low());
            prices.accept(bar.high());
        }
        overlays.forEach(reading -> prices.accept(reading.value()));
        double span = prices.getMax() - prices.getMin();
        // The room below is for the volume bars.
        return new Frame(
                bars.get(0).time() - barSeconds,
                bars.get(bars.size() - 1).time() + 3 * barSeconds,
                Cents.round(prices.getMin() - 0.2 * span),
                Cents.round(prices.getMax() + 0.06 * span));
    }
}
