package dev.webmcp4j.samples.tradescript.chart;

import dev.webmcp4j.samples.tradescript.api.Indicator;
import dev.webmcp4j.samples.tradescript.api.IndicatorList;
import dev.webmcp4j.samples.tradescript.api.IndicatorValues;
import dev.webmcp4j.samples.tradescript.api.LimitReached;
import dev.webmcp4j.samples.tradescript.api.Line;
import dev.webmcp4j.samples.tradescript.api.NotFound;
import dev.webmcp4j.samples.tradescript.api.Study;
import dev.webmcp4j.samples.tradescript.core.BoundedLog;
import dev.webmcp4j.samples.tradescript.core.Limits;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The chart's indicators, which follow it from one symbol and interval to the next. */
public final class Indicators {
    private final Chart chart;
    private final List<Indicator> indicators = new ArrayList<>();
    private int added;

    public Indicators(Chart chart) {
        this.chart = chart;
    }

    public IndicatorList list() {
        return new IndicatorList(List.copyOf(indicators));
    }

    public Indicator add(Study study) {
        if (indicators.size() == Limits.CAPACITY.indicators()) {
            throw new Refusal(
                    new LimitReached("The chart holds " + indicators.size() + " indicators. Remove one first."));
        }
        var indicator = new Indicator("indicator-" + ++added, study);
        indicators.add(indicator);
        return indicator;
    }

    public IndicatorList remove(String indicatorId) {
        indicators.remove(find(indicatorId));
        return list();
    }

    public IndicatorValues values(String indicatorId, int count) {
        return new IndicatorValues(Studies.lines(find(indicatorId).study(), chart.history()).stream()
                .map(line -> new Line(line.name(), BoundedLog.newest(line.readings(), count)))
                .toList());
    }

    private Indicator find(String indicatorId) {
        return indicators.stream()
                .filter(indicator -> indicator.indicatorId().equals(indicatorId))
                .findFirst()
                .orElseThrow(() -> new Refusal(new NotFound("The chart has no indicator '" + indicatorId + "'.")));
    }
}
