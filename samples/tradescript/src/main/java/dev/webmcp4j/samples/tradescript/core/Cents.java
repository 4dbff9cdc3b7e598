package dev.webmcp4j.samples.tradescript.core;

/** Prices and amounts are doubles, as in JSON, and are brought back to whole cents after each sum. */
public final class Cents {
    private Cents() {}

    public static double round(double dollars) {
        return Math.floor(dollars * 100 + 0.5) / 100;
    }
}
