package dev.webmcp4j.samples.tradescript.market;

import dev.webmcp4j.samples.tradescript.api.Bar;
import dev.webmcp4j.samples.tradescript.api.Interval;
import dev.webmcp4j.samples.tradescript.core.BoundedLog;
import dev.webmcp4j.samples.tradescript.core.Limits;
import java.util.List;

/** Folds one instrument's trades into bars of one length. */
public final class Series {
    private final int seconds;
    private final BoundedLog<Bar> closed = new BoundedLog<>(Limits.CAPACITY.bars() - 1);
    private Bar forming;

    Series(Interval interval, int time, double price) {
        seconds = seconds(interval);
        forming = opened(time, price);
    }

    /** The length of a bar, read from a name such as {@code 15m} or {@code 1h}. */
    public static int seconds(Interval interval) {
        String name = interval.value();
        return Integer.parseInt(name.substring(0, name.length() - 1)) * (name.endsWith("h") ? 3600 : 60);
    }

    void trade(int time, double price, int volume) {
        if (time >= forming.time() + seconds) {
            closed.add(forming);
            forming = opened(time, forming.close());
        }
        forming = new Bar(
                forming.time(),
                forming.open(),
                Math.max(forming.high(), price),
                Math.min(forming.low(), price),
                price,
                forming.volume() + volume);
    }

    List<Bar> bars() {
        List<Bar> bars = closed.items();
        bars.add(forming);
        return bars;
    }

    private Bar opened(int time, double price) {
        return new Bar(time - time % seconds, price, price, price, price, 0);
    }
}
