package dev.webmcp4j.samples.tradescript.broker;

import static dev.webmcp4j.samples.tradescript.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.webmcp4j.samples.tradescript.api.Account;
import dev.webmcp4j.samples.tradescript.api.Fill;
import dev.webmcp4j.samples.tradescript.api.LimitReached;
import dev.webmcp4j.samples.tradescript.api.NotFound;
import dev.webmcp4j.samples.tradescript.api.Order;
import dev.webmcp4j.samples.tradescript.api.OrderChange;
import dev.webmcp4j.samples.tradescript.api.OrderDraft;
import dev.webmcp4j.samples.tradescript.api.OrderPreview;
import dev.webmcp4j.samples.tradescript.api.RiskRejected;
import dev.webmcp4j.samples.tradescript.api.RiskRule;
import dev.webmcp4j.samples.tradescript.api.Side;
import dev.webmcp4j.samples.tradescript.api.Symbol;
import dev.webmcp4j.samples.tradescript.core.Cents;
import dev.webmcp4j.samples.tradescript.core.EventBus;
import dev.webmcp4j.samples.tradescript.core.Limits;
import dev.webmcp4j.samples.tradescript.market.Market;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class PaperBrokerTest {
    private final Market market = new Market(1);
    private final AtomicLong clock = new AtomicLong();
    private final PaperBroker broker = new PaperBroker(market, new EventBus(), clock::get);
    private final double price = market.price(Symbol.ACME);

    @Test
    void aMarketOrderFillsAtOnceAndItsPreviewIsSpent() {
        OrderPreview preview = broker.preview(draft(Side.BUY, 5, null));
        assertThat(broker.account().orders()).isEmpty();

        assertThat(broker.place(preview.confirmId()).fillPrice()).contains(price);
        assertRefused(NotFound.class, () -> broker.place(preview.confirmId()));
        assertThat(broker.account().fills()).hasSize(1);
        assertThat(broker.account().cash()).isEqualTo(Cents.round(100_000 - preview.notional()));
    }

    @Test
    void aLimitOrderWorksUntilTheMarketReachesIt() {
        double below = Cents.round(price - 0.2);
        double above = Cents.round(price + 0.2);
        place(Side.BUY, 1, below);
        place(Side.SELL, 1, above);

        while (market.price(Symbol.ACME) > below && market.price(Symbol.ACME) < above) {
            assertThat(broker.match()).isFalse();
            market.tick();
        }

        assertThat(broker.match()).isTrue();
        double reached = market.price(Symbol.ACME);
        assertThat(broker.account().fills())
                .extracting(Fill::side, Fill::price)
                .containsExactly(tuple(reached <= below ? Side.BUY : Side.SELL, reached));
    }

    @Test
    void aChangeNeedsItsOwnPreviewAndAnOrderThatStillWorks() {
        String id = place(Side.BUY, 5, 100.0).orderId();
        String first = broker.preview(new OrderChange(id, Optional.of(7), Optional.empty()))
                .confirmId();
        String second = broker.preview(new OrderChange(id, Optional.empty(), Optional.of(90.0)))
                .confirmId();

        assertRefused(NotFound.class, () -> broker.place(first));
        assertThat(broker.modify(first).draft()).isEqualTo(draft(Side.BUY, 7, 100.0));
        assertThat(broker.cancel(id).status()).isEqualTo(Order.Status.CANCELLED);
        assertRefused(NotFound.class, () -> broker.modify(second));
        assertThat(broker.account().orders()).hasSize(1);
    }

    @Test
    void anOrderMayReachItsLimitButNotPassIt() {
        assertThat(broker.preview(draft(Side.BUY, 25, 100.0)).notional()).isEqualTo(2500);

        assertThat(assertRefused(RiskRejected.class, () -> broker.preview(draft(Side.BUY, 25, 100.01))))
                .extracting(RiskRejected::rule, RiskRejected::limit, RiskRejected::actual)
                .containsExactly(RiskRule.ORDER_NOTIONAL, 2500.0, 2500.25);
    }

    @Test
    void aLowLimitDoesNotHideTheValueOfASale() {
        assertThat(brokenRule(() -> broker.preview(draft(Side.SELL, 100, 0.01))))
                .isEqualTo(RiskRule.ORDER_NOTIONAL);
    }

    @Test
    void workingOrdersCountTowardsThePositionWhenAPreviewIsConfirmed() {
        int shares = (int) (2500 / price);
        String early = broker.preview(draft(Side.BUY, shares, null)).confirmId();
        place(Side.BUY, shares, null);
        IntStream.range(0, 3).forEach(i -> place(Side.BUY, shares, 1.0));
        Account before = broker.account();

        assertThat(brokenRule(() -> broker.place(early))).isEqualTo(RiskRule.POSITION_NOTIONAL);
        assertThat(broker.account()).isEqualTo(before);
        assertThat(place(Side.SELL, shares, null).status()).isEqualTo(Order.Status.FILLED);
    }

    @Test
    void ordersAreCountedOverTheLastMinuteEvenAcrossAReset() {
        for (int i = 0; i < Limits.RISK.ordersPerMinute(); i++) {
            clock.set(i * 1000L);
            place(Side.BUY, 1, null);
        }
        assertThat(broker.reset().positions()).isEmpty();

        clock.set(59_999);
        assertThat(brokenRule(() -> place(Side.BUY, 1, null))).isEqualTo(RiskRule.ORDERS_PER_MINUTE);
        clock.set(60_000);
        place(Side.BUY, 1, null);
        assertThat(brokenRule(() -> place(Side.BUY, 1, null))).isEqualTo(RiskRule.ORDERS_PER_MINUTE);
    }

    @Test
    void ordersKeepTheirPlaceWhenTheyClose() {
        List<String> placed = IntStream.range(0, 10)
                .mapToObj(i -> place(Side.BUY, 1, 1.0).orderId())
                .toList();

        broker.cancel(placed.get(9));
        broker.cancel(placed.get(4));

        assertThat(broker.account().orders()).extracting(Order::orderId).isEqualTo(placed);
    }

    @Test
    void ordersFillsAndPreviewsAreBounded() {
        String oldest = broker.preview(draft(Side.BUY, 1, null)).confirmId();
        IntStream.range(0, Limits.CAPACITY.previews()).forEach(i -> broker.preview(draft(Side.BUY, 1, null)));
        assertRefused(NotFound.class, () -> broker.place(oldest));

        for (int i = 0; i < 2 * Limits.CAPACITY.closedOrders(); i++) {
            clock.addAndGet(60_000);
            place(i % 2 == 0 ? Side.BUY : Side.SELL, 1, null);
        }
        for (int i = 0; i < Limits.CAPACITY.workingOrders(); i++) {
            clock.addAndGet(60_000);
            place(Side.BUY, 1, 1.0);
        }

        assertRefused(LimitReached.class, () -> place(Side.BUY, 1, 1.0));
        assertThat(broker.account().fills()).hasSize(Limits.CAPACITY.closedOrders());
        assertThat(broker.account().orders()).hasSize(Limits.CAPACITY.closedOrders() + Limits.CAPACITY.workingOrders());
    }

    private Order place(Side side, int quantity, Double limit) {
        return broker.place(broker.preview(draft(side, quantity, limit)).confirmId());
    }

    private static OrderDraft draft(Side side, int quantity, Double limit) {
        return new OrderDraft(Symbol.ACME, side, quantity, Optional.ofNullable(limit));
    }

    private static RiskRule brokenRule(ThrowingCallable action) {
        return assertRefused(RiskRejected.class, action).rule();
    }
}
