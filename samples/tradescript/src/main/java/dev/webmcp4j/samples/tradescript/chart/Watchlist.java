package dev.webmcp4j.samples.tradescript.chart;

import dev.webmcp4j.samples.tradescript.api.Symbol;
import dev.webmcp4j.samples.tradescript.api.WatchlistState;
import dev.webmcp4j.samples.tradescript.market.Market;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The instruments that the user keeps an eye on, in the order in which they were added. */
public final class Watchlist {
    private final Market market;
    private final Set<Symbol> symbols =
            new LinkedHashSet<>(List.of(Symbol.ACME, Symbol.HELIO, Symbol.LUMEN, Symbol.ORBIT));

    public Watchlist(Market market) {
        this.market = market;
    }

    public WatchlistState state() {
        return new WatchlistState(symbols.stream().map(market::quote).toList());
    }

    public WatchlistState add(Symbol symbol) {
        symbols.add(symbol);
        return state();
    }

    public WatchlistState remove(Symbol symbol) {
        symbols.remove(symbol);
        return state();
    }
}
