package dev.webmcp4j.samples.tradescript.agent;

import static dev.webmcp4j.samples.tradescript.Jsons.json;
import static dev.webmcp4j.samples.tradescript.Jsons.text;
import static dev.webmcp4j.samples.tradescript.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.webmcp4j.samples.tradescript.api.AttachOptions;
import dev.webmcp4j.samples.tradescript.api.BindingOptions;
import dev.webmcp4j.samples.tradescript.api.BindingRequest;
import dev.webmcp4j.samples.tradescript.api.ControlId;
import dev.webmcp4j.samples.tradescript.api.Event;
import dev.webmcp4j.samples.tradescript.api.EventPage;
import dev.webmcp4j.samples.tradescript.api.InvalidInput;
import dev.webmcp4j.samples.tradescript.api.Receipt;
import dev.webmcp4j.samples.tradescript.api.SetSymbol;
import dev.webmcp4j.samples.tradescript.api.SubscribeInput;
import dev.webmcp4j.samples.tradescript.api.SubscriptionInfo;
import dev.webmcp4j.samples.tradescript.api.SubscriptionLimit;
import dev.webmcp4j.samples.tradescript.api.SubscriptionStop;
import dev.webmcp4j.samples.tradescript.api.Symbol;
import dev.webmcp4j.samples.tradescript.api.UnknownSubscription;
import dev.webmcp4j.samples.tradescript.api.UnsupportedControl;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubscriptionsTest {
    private static final BindingRequest QUOTES = about(Symbol.TIDAL, "market.quotes");

    private final Rig rig = new Rig();
    private final Subscriptions subscriptions = new Subscriptions(rig.terminal.events());

    @Test
    void eventsAreNumberedFromOneAndPollingDoesNotConsumeThem() {
        SubscriptionInfo started = start(
                QUOTES,
                BindingRequest.builder("trading.fills").bindingId("fills").build());
        String id = started.subscriptionId();
        rig.terminal.tick();
        rig.call(rig.purchase());
        rig.terminal.tick();

        EventPage page = subscriptions.poll(id, started.nextSequence(), 2);

        assertThat(page.events())
                .extracting(Event::sequence, Event::bindingId, event -> text(event.value(), "symbol"))
                .containsExactly(tuple(1, "binding-1", "TIDAL"), tuple(2, "fills", "ACME"));
        assertThat(page).isEqualTo(new EventPage(page.events(), 2, 3, true, 0));
        assertThat(subscriptions.poll(id, 0, 2)).isEqualTo(page);
        assertThat(subscriptions.poll(id, page.nextSequence(), 2).events())
                .extracting(Event::sequence)
                .containsExactly(3);
        assertThat(subscriptions.poll(id, 99, 2)).isEqualTo(new EventPage(List.of(), 3, 3, false, 0));
    }

    @Test
    void theUsersChangesAreEventsToo() {
        String id = subscriptions
                .start(Rig.CHART, List.of(BindingRequest.builder("chart.state").build()))
                .subscriptionId();

        Receipt receipt = rig.terminal.byHand(ControlId.CHART_SET_SYMBOL, new SetSymbol(Symbol.ORBIT));

        assertThat(subscriptions.poll(id, 0, 9).events())
                .extracting(Event::value)
                .containsExactly(receipt.value());
    }

    @Test
    void anotherSymbolBringsItsOwnDrawings() {
        String id = subscriptions
                .start(
                        Rig.CHART,
                        List.of(BindingRequest.builder("drawings.state").build()))
                .subscriptionId();

        rig.call(ControlId.CHART_SET_RANGE, "{}");
        chart(Symbol.ORBIT);

        assertThat(events(id)).extracting(Event::value).containsExactly(json("{'symbol': 'ORBIT', 'drawings': []}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"chart.state", "drawings.state"})
    void aSymbolLeavesOutTheStateOfOtherInstruments(String channel) {
        String id = subscriptions
                .start(Rig.CHART, List.of(about(Symbol.TIDAL, channel)))
                .subscriptionId();

        List.of(Symbol.ORBIT, Symbol.TIDAL, Symbol.ACME).forEach(this::chart);

        assertThat(events(id))
                .extracting(event -> text(event.value(), "symbol"))
                .containsExactly("TIDAL");
    }

    @Test
    void aSymbolLeavesOutTheReceiptsOfOtherInstruments() {
        String acme = start(about(Symbol.ACME, "operations.receipts")).subscriptionId();
        String tidal = start(about(Symbol.TIDAL, "operations.receipts")).subscriptionId();

        rig.call(rig.purchase());
        chart(Symbol.TIDAL);

        assertThat(events(acme))
                .extracting(event -> text(event.value(), "controlId"))
                .containsExactly("trading.previewOrder", "trading.placeOrder");
        assertThat(events(tidal))
                .extracting(event -> text(event.value(), "controlId"))
                .containsExactly("chart.setSymbol");
    }

    @Test
    void onlyTheNewestEventsAreKeptAndAPollCountsTheRest() {
        String id = start(QUOTES).subscriptionId();
        IntStream.range(0, 600).forEach(i -> rig.terminal.tick());

        EventPage page = subscriptions.poll(id, 8, 10);

        assertThat(page.events().get(0).sequence()).isEqualTo(600 - 512 + 1);
        assertThat(page).isEqualTo(new EventPage(page.events(), 98, 600, true, 80));
    }

    @Test
    void oneBadBindingUndoesTheWholeStart() {
        assertRefused(
                UnsupportedControl.class,
                () -> start(QUOTES, BindingRequest.builder("rumours").build()));
        assertRefused(
                UnsupportedControl.class,
                () -> start(QUOTES, BindingRequest.builder("chart.state").build()));
        assertRefused(
                InvalidInput.class,
                () -> start(
                        QUOTES,
                        BindingRequest.builder("trading.fills")
                                .bindingId("binding-1")
                                .build()));

        assertThat(subscriptions.list().subscriptions()).isEmpty();
    }

    @Test
    void aSessionHas32Subscriptions() {
        String first = start(QUOTES).subscriptionId();
        IntStream.range(1, 32).forEach(i -> start(QUOTES));
        assertRefused(SubscriptionLimit.class, () -> start(QUOTES));

        subscriptions.stop(first);

        assertRefused(UnknownSubscription.class, () -> subscriptions.poll(first, 0, 1));
        start(QUOTES);
        assertThat(subscriptions.list().subscriptions()).hasSize(32);
    }

    @Test
    void aSessionHas128Channels() {
        IntStream.range(0, 4).forEach(i -> subscriptions.start(Rig.SESSION, Collections.nCopies(32, QUOTES)));

        assertRefused(SubscriptionLimit.class, () -> start(QUOTES));
    }

    @Test
    void aSubscriptionBelongsToItsSession() {
        var started = (SubscriptionInfo) rig.dispatcher.subscribe(
                Rig.ID,
                SubscribeInput.builder(SubscribeInput.Action.START)
                        .target(Rig.SESSION)
                        .bindings(List.of(QUOTES))
                        .build());
        rig.dispatcher.attach(AttachOptions.builder("other").build());
        SubscribeInput stop = SubscribeInput.builder(SubscribeInput.Action.STOP)
                .subscriptionId(started.subscriptionId())
                .build();

        assertRefused(UnknownSubscription.class, () -> rig.dispatcher.subscribe("other", stop));
        assertThat(rig.dispatcher.context(Rig.ID, Rig.SESSION).subscriptions()).containsExactly(started);
        assertThat(rig.dispatcher.subscribe(Rig.ID, stop)).isEqualTo(new SubscriptionStop(true));
    }

    private static BindingRequest about(Symbol symbol, String channel) {
        return BindingRequest.builder(channel)
                .options(new BindingOptions(Optional.of(symbol)))
                .build();
    }

    private void chart(Symbol symbol) {
        rig.terminal.byHand(ControlId.CHART_SET_SYMBOL, new SetSymbol(symbol));
    }

    private List<Event> events(String id) {
        return subscriptions.poll(id, 0, 9).events();
    }

    private SubscriptionInfo start(BindingRequest... bindings) {
        return subscriptions.start(Rig.SESSION, List.of(bindings));
    }
}
