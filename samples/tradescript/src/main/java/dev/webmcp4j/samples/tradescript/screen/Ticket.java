package dev.webmcp4j.samples.tradescript.screen;

import dev.webmcp4j.samples.tradescript.api.Confirm;
import dev.webmcp4j.samples.tradescript.api.ControlArgument;
import dev.webmcp4j.samples.tradescript.api.ControlId;
import dev.webmcp4j.samples.tradescript.api.LimitPrice;
import dev.webmcp4j.samples.tradescript.api.Order;
import dev.webmcp4j.samples.tradescript.api.OrderChange;
import dev.webmcp4j.samples.tradescript.api.OrderDraft;
import dev.webmcp4j.samples.tradescript.api.OrderPreview;
import dev.webmcp4j.samples.tradescript.api.Quantity;
import dev.webmcp4j.samples.tradescript.api.Side;
import dev.webmcp4j.samples.tradescript.api.Symbol;
import dev.webmcp4j.samples.tradescript.core.Limits;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The order ticket. As for an agent, an order or a change is previewed, and then confirmed. */
final class Ticket {
    private final Hand hand;
    private final View symbol = View.of("#order-symbol");
    private final View side = View.of("#side");
    private final View quantity = View.of("#quantity");
    private final View limitPrice = View.of("#limit-price");
    private final View confirm = View.of("#confirm");
    private @Nullable String modifying;
    private @Nullable Symbol charted;

    Ticket(Hand hand) {
        this.hand = hand;
        symbol.options(List.of(Symbol.values()), Symbol::value, Symbol::value);
        side.options(List.of(Side.values()), Side::value, Side::value);
        quantity.limit(Quantity.MINIMUM, Quantity.MAXIMUM);
        limitPrice.limit(LimitPrice.MINIMUM, LimitPrice.MAXIMUM);
        View.of("#ticket").onSubmit(this::preview);
        View.of("#ticket").on("input", () -> confirm.setHidden(true));
        View.of("#new-order").onClick(() -> begin(null));
        View.of("#risk-limits")
                .text("Limits: $" + Figures.fixed(Limits.RISK.orderNotional(), 0) + " an order, $"
                        + Figures.fixed(Limits.RISK.positionNotional(), 0) + " a position, "
                        + Limits.RISK.ordersPerMinute() + " orders a minute.");
        begin(null);
    }

    /** Follows the chart to another symbol, unless the user is in the middle of a change or a confirmation. */
    void show() {
        Symbol now = hand.terminal().chart().state().symbol();
        if (now != charted && modifying == null && confirm.isHidden()) {
            symbol.setValue(now.value());
        }
        charted = now;
    }

    void modify(Order order) {
        symbol.setValue(order.draft().symbol().value());
        side.setValue(order.draft().side().value());
        quantity.setValueAsNumber(order.draft().quantity());
        order.draft().limitPrice().ifPresent(limitPrice::setValueAsNumber);
        begin(order.orderId());
        quantity.focus();
    }

    private void begin(@Nullable String orderId) {
        modifying = orderId;
        View.of("#ticket-title").text(orderId == null ? "Order ticket" : "Modify " + orderId);
        View.of("#new-order").setHidden(orderId == null);
        symbol.setDisabled(orderId != null);
        side.setDisabled(orderId != null);
        confirm.setHidden(true);
    }

    private void preview() {
        int shares = (int) quantity.getValueAsNumber();
        Optional<Double> limit = Optional.of(limitPrice.getValueAsNumber()).filter(price -> !price.isNaN());
        if (modifying == null) {
            var draft = new OrderDraft(
                    Symbol.of(symbol.getValue()).orElseThrow(),
                    Side.of(side.getValue()).orElseThrow(),
                    shares,
                    limit);
            offer(ControlId.TRADING_PREVIEW_ORDER, draft, ControlId.TRADING_PLACE_ORDER);
        } else {
            var change = new OrderChange(modifying, Optional.of(shares), limit);
            offer(ControlId.TRADING_PREVIEW_MODIFY_ORDER, change, ControlId.TRADING_MODIFY_ORDER);
        }
    }

    private void offer(ControlId previewing, ControlArgument request, ControlId confirming) {
        hand.attempt(previewing, request).map(OrderPreview.CODEC::decode).ifPresent(preview -> {
            confirm.text(
                    "Confirm: " + Figures.terms(preview.draft()) + "\nWorth " + Figures.dollars(preview.notional()));
            confirm.onClick(() -> {
                hand.run(confirming, new Confirm(preview.confirmId()));
                begin(null);
                View.of("#preview").focus();
            });
            confirm.setHidden(false);
            confirm.focus();
        });
    }
}
