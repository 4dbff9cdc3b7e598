package dev.webmcp4j.samples.tradescript.market;

import dev.webmcp4j.samples.tradescript.api.Symbol;

/**
 * What sets one invented company apart from another.
 *
 * @param anchor the price that it starts from, and is drawn back to
 * @param volatility the standard deviation of a day's return
 */
public record Instrument(String name, double anchor, double volatility) {
    public static Instrument of(Symbol symbol) {
        return switch (symbol) {
            case ACME -> new Instrument("Acme Industries", 148, 0.022);
            case HELIO -> new Instrument("Helio Energy", 62, 0.031);
            case KESTR -> new Instrument("Kestrel Air", 34, 0.027);
            case LUMEN -> new Instrument("Lumen Optics", 215, 0.018);
            case ORBIT -> new Instrument("Orbit Freight", 91, 0.036);
            case TIDAL -> new Instrument("Tidal Foods", 47, 0.014);
        };
    }
}
