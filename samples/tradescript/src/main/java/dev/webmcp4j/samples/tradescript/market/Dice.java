package dev.webmcp4j.samples.tradescript.market;

/** A xorshift generator. Being plain integer arithmetic, it gives a seed the same market on a JVM and in a page. */
final class Dice {
    private int state;

    Dice(int seed) {
        state = (seed * 2 + 1) * 0x9E3779B9; // Odd, so never the zero that xorshift cannot leave.
    }

    /** Uniform, from 0 up to 1. */
    double next() {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        return (state >>> 8) / (double) (1 << 24);
    }

    /** Bell-shaped around zero, with a standard deviation of one. */
    double shock() {
        return (next() + next() + next() - 1.5) * 2;
    }
}
