package dev.webmcp4j.samples.tradescript.core;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.samples.tradescript.api.ChannelId;
import dev.webmcp4j.samples.tradescript.api.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries what happens in the terminal to whoever listens. It keeps nothing. */
public final class EventBus {
    /** Something that happened, and the instrument that it is about, if any. */
    public record Notice(ChannelId channel, Optional<Symbol> symbol, Json value) {}

    private final List<Consumer<Notice>> listeners = new ArrayList<>();

    public void listen(Consumer<Notice> listener) {
        listeners.add(listener);
    }

    public void forget(Consumer<Notice> listener) {
        listeners.remove(listener);
    }

    public void publish(ChannelId channel, @Nullable Symbol symbol, Json value) {
        var notice = new Notice(channel, Optional.ofNullable(symbol), value);
        listeners.forEach(listener -> listener.accept(notice));
    }
}
