package dev.webmcp4j.samples.tradescript.agent;

import dev.webmcp4j.samples.tradescript.api.Binding;
import dev.webmcp4j.samples.tradescript.api.Event;
import dev.webmcp4j.samples.tradescript.api.EventPage;
import dev.webmcp4j.samples.tradescript.api.SubscriptionInfo;
import dev.webmcp4j.samples.tradescript.api.Target;
import dev.webmcp4j.samples.tradescript.core.BoundedLog;
import dev.webmcp4j.samples.tradescript.core.EventBus;
import dev.webmcp4j.samples.tradescript.core.Limits;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Numbers the events of its bindings from 1, and keeps the newest. */
final class Subscription implements Consumer<EventBus.Notice> {
    /** Of JSON. Even at three bytes each, a page stays well within the 4 MiB that a result may have. */
    private static final int PAGE_CHARACTERS = 1 << 19;

    private final String id = UUID.randomUUID().toString();
    private final Target target;
    private final List<Binding> bindings;
    private final BoundedLog<Event> events = new BoundedLog<>(Limits.CAPACITY.events());
    private int latest;

    Subscription(Target target, List<Binding> bindings) {
        this.target = target;
        this.bindings = bindings;
    }

    @Override
    public void accept(EventBus.Notice notice) {
        for (Binding binding : bindings) {
            boolean otherSymbol = binding.symbol().isPresent()
                    && notice.symbol().isPresent()
                    && !binding.symbol().equals(notice.symbol());
            if (binding.channelId() == notice.channel() && !otherSymbol) {
                events.add(new Event(++latest, binding.bindingId(), notice.channel(), notice.value()));
            }
        }
    }

    SubscriptionInfo info() {
        return new SubscriptionInfo(id, target, bindings, latest);
    }

    EventPage poll(int afterSequence, int limit) {
        int after = Math.min(afterSequence, latest);
        List<Event> waiting = BoundedLog.newest(events.items(), latest - after);
        List<Event> page = firstPage(waiting, limit);
        int dropped = latest - after - waiting.size();
        return new EventPage(page, after + dropped + page.size(), latest, page.size() < waiting.size(), dropped);
    }

    /** Ends with the event that fills it, so that every poll makes progress. */
    private static List<Event> firstPage(List<Event> waiting, int limit) {
        int count = 0;
        int characters = 0;
        while (count < Math.min(limit, waiting.size()) && characters < PAGE_CHARACTERS) {
            characters += Event.CODEC.encode(waiting.get(count++)).toString().length();
        }
        return waiting.subList(0, count);
    }
}
