package dev.webmcp4j.samples.tradescript.market;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.samples.tradescript.api.Bar;
import dev.webmcp4j.samples.tradescript.api.Interval;
import dev.webmcp4j.samples.tradescript.api.Symbol;
import dev.webmcp4j.samples.tradescript.core.BoundedLog;
import dev.webmcp4j.samples.tradescript.core.Limits;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MarketTest {
    private static final Market RUNNING = ticked(new Market(1), 7000);

    @Test
    void aSeedAlwaysGivesTheSameMarket() {
        List<Bar> bars = ticked(new Market(5), 30).bars(Symbol.ORBIT, Interval._1M);

        assertThat(ticked(new Market(5), 30).bars(Symbol.ORBIT, Interval._1M)).isEqualTo(bars);
        assertThat(ticked(new Market(6), 30).bars(Symbol.ORBIT, Interval._1M)).isNotEqualTo(bars);
    }

    @ParameterizedTest
    @EnumSource
    void historyIsFullUnbrokenAndBounded(Interval interval) {
        for (Market market : List.of(new Market(2), RUNNING)) {
            List<Bar> bars = market.bars(Symbol.ACME, interval);

            assertThat(bars).hasSize(Limits.CAPACITY.bars());
            assertThat(bars.get(bars.size() - 1).close()).isEqualTo(market.price(Symbol.ACME));
            for (int i = 1; i < bars.size(); i++) {
                Bar bar = bars.get(i);
                assertThat(bar.time() - bars.get(i - 1).time()).isEqualTo(Series.seconds(interval));
                assertThat(bar.open()).isEqualTo(bars.get(i - 1).close()).isBetween(bar.low(), bar.high());
                assertThat(bar.close()).isBetween(bar.low(), bar.high());
            }
        }
    }

    @Test
    void aLongBarSumsUpTheShortOnesInIt() {
        Bar hour =
                BoundedLog.newest(RUNNING.bars(Symbol.HELIO, Interval._1H), 2).get(0);
        List<Bar> minutes = RUNNING.bars(Symbol.HELIO, Interval._1M).stream()
                .filter(bar -> bar.time() >= hour.time() && bar.time() < hour.time() + 3600)
                .toList();

        assertThat(hour)
                .isEqualTo(new Bar(
                        minutes.get(0).time(),
                        minutes.get(0).open(),
                        minutes.stream().mapToDouble(Bar::high).max().orElseThrow(),
                        minutes.stream().mapToDouble(Bar::low).min().orElseThrow(),
                        minutes.get(59).close(),
                        minutes.stream().mapToInt(Bar::volume).sum()));
    }

    private static Market ticked(Market market, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> market.tick());
        return market;
    }
}
