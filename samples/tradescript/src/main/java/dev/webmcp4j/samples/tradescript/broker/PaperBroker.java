package dev.webmcp4j.samples.tradescript.broker;

import dev.webmcp4j.samples.tradescript.api.Account;
import dev.webmcp4j.samples.tradescript.api.LimitReached;
import dev.webmcp4j.samples.tradescript.api.NotFound;
import dev.webmcp4j.samples.tradescript.api.Order;
import dev.webmcp4j.samples.tradescript.api.OrderChange;
import dev.webmcp4j.samples.tradescript.api.OrderDraft;
import dev.webmcp4j.samples.tradescript.api.OrderPreview;
import dev.webmcp4j.samples.tradescript.core.BoundedLog;
import dev.webmcp4j.samples.tradescript.core.EventBus;
import dev.webmcp4j.samples.tradescript.core.Limits;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import dev.webmcp4j.samples.tradescript.market.Market;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Takes an order in two steps, a preview and its confirmation, and checks the risk limits at both. */
public final class PaperBroker {
    /** A preview that has not been used, of a new order or of one that replaces a working order. */
    private record Offer(OrderPreview preview, @Nullable String replaces) {}

    private final Market market;
    private final EventBus events;
    private final RiskDesk risk;
    private final BoundedLog<Offer> offers = new BoundedLog<>(Limits.CAPACITY.previews());
    private OrderBook book;
    private int previewed;
    private int placed;

    public PaperBroker(Market market, EventBus events, LongSupplier clock) {
        this.market = market;
        this.events = events;
        risk = new RiskDesk(market, clock);
        book = new OrderBook(market, events);
    }

    public Account account() {
        return book.account();
    }

    public OrderPreview preview(OrderDraft draft) {
        return offer(draft, null);
    }

    public OrderPreview preview(OrderChange change) {
        OrderDraft old = book.working(change.orderId()).draft();
        int quantity = change.quantity().orElse(old.quantity());
        var draft = new OrderDraft(
                old.symbol(), old.side(), quantity, change.limitPrice().or(old::limitPrice));
        return offer(draft, change.orderId());
    }

    public Order place(String confirmId) {
        return confirm(unused(confirmId, false));
    }

    public Order modify(String confirmId) {
        return confirm(unused(confirmId, true));
    }

    public Order cancel(String orderId) {
        return book.cancel(book.working(orderId));
    }

    public Account reset() {
        book.working().forEach(book::cancel);
        book = new OrderBook(market, events);
        return account();
    }

    /** Fills the working orders that the market has reached, and tells whether there were any. */
    public boolean match() {
        return book.match();
    }

    private OrderPreview offer(OrderDraft draft, @Nullable String replaces) {
        check(draft, replaces);
        var preview = new OrderPreview("confirm-" + ++previewed, draft, risk.notional(draft));
        offers.add(new Offer(preview, replaces));
        return preview;
    }

    private Offer unused(String confirmId, boolean modifies) {
        return offers.find(offer ->
                        offer.preview().confirmId().equals(confirmId) && modifies == (offer.replaces() != null))
                .orElseThrow(() -> new Refusal(new NotFound("'" + confirmId + "' is not an open preview of "
                        + (modifies ? "a change" : "a new order")
                        + ". It may have been used: look at the orders before you preview it again.")));
    }

    private Order confirm(Offer offer) {
        OrderDraft draft = offer.preview().draft();
        String replaces = offer.replaces();
        check(draft, replaces);
        String orderId =
                replaces == null ? "order-" + ++placed : book.working(replaces).orderId();
        offers.remove(offer);
        risk.countOrder();
        return book.submit(orderId, draft);
    }

    private void check(OrderDraft draft, @Nullable String replaces) {
        int working = book.working().size();
        if (replaces == null && draft.limitPrice().isPresent() && working == Limits.CAPACITY.workingOrders()) {
            throw new Refusal(new LimitReached(working + " orders are working. Cancel one first."));
        }
        risk.check(draft, book.committed(draft, replaces));
    }
}
