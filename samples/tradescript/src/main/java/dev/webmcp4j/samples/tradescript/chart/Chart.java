package dev.webmcp4j.samples.tradescript.chart;

import dev.webmcp4j.samples.tradescript.api.Bar;
import dev.webmcp4j.samples.tradescript.api.Bars;
import dev.webmcp4j.samples.tradescript.api.ChartState;
import dev.webmcp4j.samples.tradescript.api.Interval;
import dev.webmcp4j.samples.tradescript.api.Range;
import dev.webmcp4j.samples.tradescript.api.Symbol;
import dev.webmcp4j.samples.tradescript.core.BoundedLog;
import dev.webmcp4j.samples.tradescript.market.Market;
import java.util.List;

/** Which bars the chart shows. */
public final class Chart {
    private final Market market;
    private ChartState state =
            new ChartState(Symbol.ACME, Interval._5M, Range.builder().build());

    public Chart(Market market) {
        this.market = market;
    }

    public ChartState state() {
        return state;
    }

    public ChartState setSymbol(Symbol symbol) {
        state = new ChartState(symbol, state.interval(), state.range());
        return state;
    }

    public ChartState setInterval(Interval interval) {
        state = new ChartState(state.symbol(), interval, state.range());
        return state;
    }

    public ChartState setRange(Range range) {
        state = new ChartState(state.symbol(), state.interval(), range);
        return state;
    }

    /** Every bar that the market keeps for the chart's symbol and interval. */
    public List<Bar> history() {
        return market.bars(state.symbol(), state.interval());
    }

    public Bars newestBars(int count) {
        return new Bars(state.symbol(), state.interval(), BoundedLog.newest(history(), count));
    }

    public List<Bar> barsInView() {
        List<Bar> history = history();
        return BoundedLog.newest(
                history.subList(0, history.size() - state.range().offset()),
                state.range().bars());
    }
}
