package dev.webmcp4j.samples.tradescript.agent;

import dev.webmcp4j.samples.tradescript.api.Binding;
import dev.webmcp4j.samples.tradescript.api.BindingOptions;
import dev.webmcp4j.samples.tradescript.api.BindingRequest;
import dev.webmcp4j.samples.tradescript.api.Capacity;
import dev.webmcp4j.samples.tradescript.api.ChannelId;
import dev.webmcp4j.samples.tradescript.api.EventPage;
import dev.webmcp4j.samples.tradescript.api.SubscriptionInfo;
import dev.webmcp4j.samples.tradescript.api.SubscriptionLimit;
import dev.webmcp4j.samples.tradescript.api.SubscriptionList;
import dev.webmcp4j.samples.tradescript.api.SubscriptionStop;
import dev.webmcp4j.samples.tradescript.api.Target;
import dev.webmcp4j.samples.tradescript.api.UnknownSubscription;
import dev.webmcp4j.samples.tradescript.api.UnsupportedControl;
import dev.webmcp4j.samples.tradescript.core.EventBus;
import dev.webmcp4j.samples.tradescript.core.Limits;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One session's subscriptions. */
final class Subscriptions {
    private final EventBus bus;
    private final Map<String, Subscription> open = new LinkedHashMap<>();

    Subscriptions(EventBus bus) {
        this.bus = bus;
    }

    /** Listens only once every binding has passed, so a refused start leaves nothing behind. */
    SubscriptionInfo start(Target target, List<BindingRequest> requests) {
        List<Binding> bindings = new ArrayList<>();
        for (BindingRequest request : requests) {
            Binding binding = bind(target, request, "binding-" + (bindings.size() + 1));
            if (bindings.stream().anyMatch(other -> other.bindingId().equals(binding.bindingId()))) {
                throw Refusal.invalid("/bindings/" + bindings.size() + "/bindingId", "uniqueItems", "is used twice");
            }
            bindings.add(binding);
        }
        requireRoom(bindings.size());
        var subscription = new Subscription(target, bindings);
        open.put(subscription.info().subscriptionId(), subscription);
        bus.listen(subscription);
        return subscription.info();
    }

    EventPage poll(String id, int afterSequence, int limit) {
        return find(id).poll(afterSequence, limit);
    }

    SubscriptionList list() {
        return new SubscriptionList(
                open.values().stream().map(Subscription::info).toList());
    }

    SubscriptionStop stop(String id) {
        bus.forget(find(id));
        open.remove(id);
        return new SubscriptionStop(true);
    }

    void stopAll() {
        List.copyOf(open.keySet()).forEach(this::stop);
    }

    private static Binding bind(Target target, BindingRequest request, String fallbackId) {
        ChannelId channel = ChannelId.of(request.channelId())
                .orElseThrow(() -> new Refusal(new UnsupportedControl("There is no channel '" + request.channelId()
                        + "'. A surface's capabilities list its channels.")));
        Surfaces.require(target, "channel " + channel.value(), surface -> surface.capabilities()
                .channelIds()
                .contains(channel));
        return new Binding(
                request.bindingId().orElse(fallbackId),
                channel,
                request.options().flatMap(BindingOptions::symbol));
    }

    private void requireRoom(int newChannels) {
        int channels = open.values().stream()
                .mapToInt(each -> each.info().bindings().size())
                .sum();
        Capacity most = Limits.CAPACITY;
        if (open.size() == most.subscriptions() || channels + newChannels > most.channels()) {
            throw new Refusal(new SubscriptionLimit("The session has " + open.size() + " of its " + most.subscriptions()
                    + " subscriptions, and " + channels + " of its " + most.channels() + " channels."));
        }
    }

    private Subscription find(String id) {
        Subscription subscription = open.get(id);
        if (subscription == null) {
            throw new Refusal(new UnknownSubscription(
                    "This session has no such subscription. Subscriptions end when the user changes the grant."));
        }
        return subscription;
    }
}
