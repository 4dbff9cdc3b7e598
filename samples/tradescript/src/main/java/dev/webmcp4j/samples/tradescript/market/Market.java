package dev.webmcp4j.samples.tradescript.market;

import dev.webmcp4j.samples.tradescript.api.Bar;
import dev.webmcp4j.samples.tradescript.api.Interval;
import dev.webmcp4j.samples.tradescript.api.Quote;
import dev.webmcp4j.samples.tradescript.api.Symbol;
import dev.webmcp4j.samples.tradescript.core.BoundedLog;
import dev.webmcp4j.samples.tradescript.core.Cents;
import dev.webmcp4j.samples.tradescript.core.Limits;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Every instrument, trading round the clock on simulated time. The same seed gives the same prices. */
public final class Market {
    /** How far one tick moves the simulated clock. */
    public static final int SECONDS_A_TICK = 5;

    private static final int OPENING_TIME = 1_772_461_800; // 2 March 2026, 14:30 UTC
    private static final int HOUR = 3600;

    private final Map<Symbol, Ticker> tickers = new EnumMap<>(Symbol.class);
    private int now = OPENING_TIME - Limits.CAPACITY.bars() * HOUR;

    /** Opens with a full history at every interval. */
    public Market(int seed) {
        var dice = new Dice(seed);
        for (Symbol symbol : Symbol.values()) {
            tickers.put(symbol, new Ticker(Instrument.of(symbol), dice, now));
        }
        // Only long bars reach far back, so the distant past is made in long strides.
        int strides = 4 * Limits.CAPACITY.bars();
        while (now < OPENING_TIME) {
            advance(Math.max(SECONDS_A_TICK, (OPENING_TIME - now) / strides));
        }
    }

    public void tick() {
        advance(SECONDS_A_TICK);
    }

    /** Simulated time, in seconds since 1970. */
    public int now() {
        return now;
    }

    public double price(Symbol symbol) {
        return ticker(symbol).price();
    }

    public Quote quote(Symbol symbol) {
        double dayAgo = BoundedLog.newest(bars(symbol, Interval._1H), 24).get(0).open();
        return new Quote(symbol, now, price(symbol), Cents.round(100 * (price(symbol) / dayAgo - 1)));
    }

    /** Oldest first. The last bar is still forming. */
    public List<Bar> bars(Symbol symbol, Interval interval) {
        return ticker(symbol).bars(interval);
    }

    private void advance(int seconds) {
        now += seconds;
        for (Ticker ticker : tickers.values()) {
            ticker.advance(now, seconds);
        }
    }

    private Ticker ticker(Symbol symbol) {
        return Objects.requireNonNull(tickers.get(symbol));
    }
}
