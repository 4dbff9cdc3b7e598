package dev.webmcp4j.benchmarks.harness;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The median nanoseconds of two contenders.
 *
 * @param ratio the median of our time over the peer's, round by round
 * @param lowRatio its lower quartile
 * @param highRatio its upper quartile
 */
public record Times(double ours, double peer, double ratio, double lowRatio, double highRatio) {
    static Times of(double[] ours, double[] peer) {
        double[] ratios = IntStream.range(0, ours.length)
                .mapToDouble(round -> ours[round] / peer[round])
                .toArray();
        return new Times(
                quantile(ours, 0.5),
                quantile(peer, 0.5),
                quantile(ratios, 0.5),
                quantile(ratios, 0.25),
                quantile(ratios, 0.75));
    }

    private static double quantile(double[] values, double share) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        double at = share * (sorted.length - 1);
        double below = sorted[(int) Math.floor(at)];
        return below + (sorted[(int) Math.ceil(at)] - below) * (at % 1);
    }
}
