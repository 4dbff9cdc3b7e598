package dev.webmcp4j.samples.tradescript.screen;

import dev.webmcp4j.samples.tradescript.api.OrderDraft;
import dev.webmcp4j.samples.tradescript.api.Side;
import org.teavm.jso.JSBody;

/** Numbers and orders in words. The browser formats them, as {@code String.format} would add 60 KB to the page. */
final class Figures {
    private Figures() {}

    static String price(double amount) {
        return fixed(amount, 2);
    }

    static String dollars(double amount) {
        return "$" + price(amount);
    }

    static String terms(OrderDraft draft) {
        String limit = draft.limitPrice().map(price -> " limit " + price(price)).orElse("");
        return (draft.side() == Side.BUY ? "Buy " : "Sell ") + draft.quantity() + " "
                + draft.symbol().value() + limit;
    }

    @JSBody(
            params = {"amount", "digits"},
            script = "return amount.toLocaleString('en-US', {minimumFractionDigits: digits});")
    static native String fixed(double amount, int digits);
}
