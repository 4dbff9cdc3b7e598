package dev.webmcp4j.samples.tradescript.chart;

import dev.webmcp4j.samples.tradescript.api.Bar;
import dev.webmcp4j.samples.tradescript.api.Line;
import dev.webmcp4j.samples.tradescript.api.Reading;
import dev.webmcp4j.samples.tradescript.api.Study;
import dev.webmcp4j.samples.tradescript.core.BoundedLog;
import dev.webmcp4j.samples.tradescript.core.Cents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Computes indicators from closes. A line starts at the first bar that has a whole period behind it. */
public final class Studies {
    private Studies() {}

    public static List<Line> lines(Study study, List<Bar> bars) {
        double[] closes = bars.stream().mapToDouble(Bar::close).toArray();
        int period = study.period();
        String name = study.kind().value();
        return switch (study.kind()) {
            case SMA -> List.of(line(name, bars, band(closes, period, 0)));
            case EMA -> List.of(line(name, bars, smoothed(closes, period, 2.0 / (period + 1))));
            case RSI -> List.of(line(name, bars, relativeStrength(closes, period)));
            case BOLLINGER ->
                List.of(
                        line("upper", bars, band(closes, period, study.deviations())),
                        line("middle", bars, band(closes, period, 0)),
                        line("lower", bars, band(closes, period, -study.deviations())));
        };
    }

    /** The moving average, shifted by so many of the window's (population) standard deviations. */
    private static double[] band(double[] values, int period, double deviations) {
        double[] band = new double[Math.max(0, values.length - period + 1)];
        for (int start = 0; start < band.length; start++) {
            double mean = mean(values, start, period);
            double squares = 0;
            for (int i = start; i < start + period; i++) {
                squares += (values[i] - mean) * (values[i] - mean);
            }
            band[start] = mean + deviations * Math.sqrt(squares / period);
        }
        return band;
    }

    /** An exponential average that starts from the plain average of the first period. */
    private static double[] smoothed(double[] values, int period, double weight) {
        double[] average = new double[Math.max(0, values.length - period + 1)];
        for (int i = 0; i < average.length; i++) {
            average[i] = i == 0
                    ? mean(values, 0, period)
                    : average[i - 1] + weight * (values[i + period - 1] - average[i - 1]);
        }
        return average;
    }

    /** Wilder's index: the share of the smoothed moves that went up. */
    private static double[] relativeStrength(double[] closes, int period) {
        double[] gains = new double[Math.max(0, closes.length - 1)];
        double[] moves = new double[gains.length];
        for (int i = 0; i < gains.length; i++) {
            gains[i] = Math.max(0, closes[i + 1] - closes[i]);
            moves[i] = Math.abs(closes[i + 1] - closes[i]);
        }
        double[] gained = smoothed(gains, period, 1.0 / period);
        double[] moved = smoothed(moves, period, 1.0 / period);
        double[] index = new double[gained.length];
        Arrays.setAll(index, i -> moved[i] == 0 ? 50 : 100 * gained[i] / moved[i]);
        return index;
    }

    private static double mean(double[] values, int start, int count) {
        double sum = 0;
        for (int i = start; i < start + count; i++) {
            sum += values[i];
        }
        return sum / count;
    }

    private static Line line(String name, List<Bar> bars, double[] values) {
        List<Bar> covered = BoundedLog.newest(bars, values.length);
        List<Reading> readings = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            readings.add(new Reading(covered.get(i).time(), Cents.round(values[i])));
        }
        return new Line(name, readings);
    }
}
