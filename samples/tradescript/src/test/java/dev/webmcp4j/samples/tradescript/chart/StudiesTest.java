package dev.webmcp4j.samples.tradescript.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.webmcp4j.samples.tradescript.api.Bar;
import dev.webmcp4j.samples.tradescript.api.Line;
import dev.webmcp4j.samples.tradescript.api.Reading;
import dev.webmcp4j.samples.tradescript.api.Study;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The expected values are worked out from each indicator's definition. */
class StudiesTest {
    @Test
    void simpleAverageStartsAtTheFirstWholePeriod() {
        Line line = lines(Study.Kind.SMA, 3, 1, 2, 6, 4, 11).get(0);

        assertThat(line.readings()).containsExactly(new Reading(2, 3), new Reading(3, 4), new Reading(4, 7));
    }

    @Test
    void exponentialAverageStartsFromTheSimpleOne() {
        // A period of 3 gives the newest close half the weight.
        assertThat(values(lines(Study.Kind.EMA, 3, 1, 2, 6, 5, 12).get(0))).containsExactly(3.0, 4.0, 8.0);
    }

    @Test
    void relativeStrengthIsSmoothedAsWilderDid() {
        // Average gains and losses: 1 and 0.5, then 2 and 0.25, then 1 and 1.125.
        assertThat(lines(Study.Kind.RSI, 2, 10, 12, 11, 14, 12).get(0).readings())
                .containsExactly(new Reading(2, 66.67), new Reading(3, 88.89), new Reading(4, 47.06));
    }

    @Test
    void relativeStrengthOfOneWayAndFlatMarkets() {
        assertThat(values(lines(Study.Kind.RSI, 2, 1, 2, 3).get(0))).containsExactly(100.0);
        assertThat(values(lines(Study.Kind.RSI, 2, 3, 2, 1).get(0))).containsExactly(0.0);
        assertThat(values(lines(Study.Kind.RSI, 2, 2, 2, 2).get(0))).containsExactly(50.0);
    }

    @Test
    void bollingerBandsLieTwoDeviationsFromTheAverage() {
        // The mean is 5, and the standard deviation 2.
        assertThat(lines(Study.Kind.BOLLINGER, 8, 2, 4, 4, 4, 5, 5, 7, 9))
                .extracting(Line::name, StudiesTest::values)
                .containsExactly(
                        tuple("upper", List.of(9.0)), tuple("middle", List.of(5.0)), tuple("lower", List.of(1.0)));
    }

    @ParameterizedTest
    @EnumSource
    void tooShortAHistoryGivesNoReadings(Study.Kind kind) {
        assertThat(lines(kind, 5, 1, 2).get(0).readings()).isEmpty();
    }

    private static List<Line> lines(Study.Kind kind, int period, double... closes) {
        List<Bar> bars = IntStream.range(0, closes.length)
                .mapToObj(time -> new Bar(time, 50, 99, 1, closes[time], 0))
                .toList();
        return Studies.lines(new Study(kind, period, 2), bars);
    }

    private static List<Double> values(Line line) {
        return line.readings().stream().map(Reading::value).toList();
    }
}
