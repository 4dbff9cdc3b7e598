package dev.webmcp4j.samples.tradescript.market;

import dev.webmcp4j.samples.tradescript.api.Bar;
import dev.webmcp4j.samples.tradescript.api.Interval;
import dev.webmcp4j.samples.tradescript.core.Cents;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One instrument's price: a random walk with passing trends, drawn gently back to its anchor. */
final class Ticker {
    private static final double DAY = 86_400;
    private static final double TRENDS_A_DAY = 10;
    private static final double PULL_A_DAY = 0.2;
    private static final double SHARES_A_SECOND = 40;

    private final Instrument instrument;
    private final Dice dice;
    private final Map<Interval, Series> series = new EnumMap<>(Interval.class);
    private double price;
    private double trend;

    Ticker(Instrument instrument, Dice dice, int time) {
        this.instrument = instrument;
        this.dice = dice;
        price = instrument.anchor();
        for (Interval interval : Interval.values()) {
            series.put(interval, new Series(interval, time, price));
        }
    }

    void advance(int time, int seconds) {
        double days = seconds / DAY;
        if (dice.next() < TRENDS_A_DAY * days) {
            trend = dice.shock() * instrument.volatility() * 3;
        }
        double pull = PULL_A_DAY * (instrument.anchor() / price - 1);
        double shock = dice.shock();
        price *= 1 + (trend + pull) * days + shock * instrument.volatility() * Math.sqrt(days);
        int volume = (int) (SHARES_A_SECOND * seconds * (0.1 + shock * shock * shock * shock * dice.next()));
        for (Series each : series.values()) {
            each.trade(time, price(), volume);
        }
    }

    double price() {
        return Cents.round(price);
    }

    List<Bar> bars(Interval interval) {
        return Objects.requireNonNull(series.get(interval)).bars();
    }
}
