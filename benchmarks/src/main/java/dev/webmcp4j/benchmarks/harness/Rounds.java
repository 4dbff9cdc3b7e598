package dev.webmcp4j.benchmarks.harness;

import java.util.concurrent.Callable;

/** Has two contenders take turns, so that whatever else the machine does slows both alike. */
public record Rounds(int warmUps, int count) {
    private static final boolean QUICK = Boolean.getBoolean("benchmark.quick");

    /** These rounds, or in a quick run a third of them. */
    public static Rounds of(int warmUps, int count) {
        return QUICK ? new Rounds((warmUps + 2) / 3, (count + 2) / 3) : new Rounds(warmUps, count);
    }

    /** Each contender runs one round, and gives its nanoseconds for an operation. */
    public Times compare(Callable<Double> ours, Callable<Double> peer) throws Exception {
        for (int round = 0; round < warmUps; round++) {
            ours.call();
            peer.call();
        }
        double[] ourTimes = new double[count];
        double[] peerTimes = new double[count];
        for (int round = 0; round < count; round++) {
            if (round % 2 == 0) {
                ourTimes[round] = ours.call();
                peerTimes[round] = peer.call();
            } else {
                peerTimes[round] = peer.call();
                ourTimes[round] = ours.call();
            }
        }
        return Times.of(ourTimes, peerTimes);
    }
}
