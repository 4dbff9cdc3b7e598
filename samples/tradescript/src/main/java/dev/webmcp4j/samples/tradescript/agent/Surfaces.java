package dev.webmcp4j.samples.tradescript.agent;

import dev.webmcp4j.samples.tradescript.api.ChannelId;
import dev.webmcp4j.samples.tradescript.api.ChartTarget;
import dev.webmcp4j.samples.tradescript.api.ControllerId;
import dev.webmcp4j.samples.tradescript.api.SessionTarget;
import dev.webmcp4j.samples.tradescript.api.Surface;
import dev.webmcp4j.samples.tradescript.api.Target;
import dev.webmcp4j.samples.tradescript.api.UnknownTarget;
import dev.webmcp4j.samples.tradescript.api.UnsupportedControl;
import dev.webmcp4j.samples.tradescript.api.WidgetTarget;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What is mounted in the page. A target must match one of these exactly. */
final class Surfaces {
    static final List<Surface> MOUNTED = List.of(
            new Surface(
                    new SessionTarget(),
                    Surface.Kind.TERMINAL,
                    List.of(ControllerId.TRADING, ControllerId.OPERATIONS),
                    new Surface.Capabilities(
                            List.of(
                                    ChannelId.MARKET_QUOTES,
                                    ChannelId.TRADING_ORDERS,
                                    ChannelId.TRADING_FILLS,
                                    ChannelId.OPERATIONS_RECEIPTS),
                            false)),
            new Surface(
                    new ChartTarget("main"),
                    Surface.Kind.CHART,
                    List.of(ControllerId.CHART, ControllerId.DRAWINGS, ControllerId.INDICATORS),
                    new Surface.Capabilities(
                            List.of(ChannelId.CHART_STATE, ChannelId.DRAWINGS_STATE, ChannelId.INDICATORS_STATE),
                            true)),
            new Surface(
                    new WidgetTarget("watchlist"),
                    Surface.Kind.WATCHLIST,
                    List.of(ControllerId.WATCHLIST),
                    new Surface.Capabilities(List.of(ChannelId.WATCHLIST_STATE), false)));

    private Surfaces() {}

    static Surface at(Target target) {
        return MOUNTED.stream()
                .filter(surface -> surface.target().equals(target))
                .findFirst()
                .orElseThrow(() -> new Refusal(new UnknownTarget(
                        "Nothing is mounted at that target. The targets are " + targets(surface -> true) + ".")));
    }

    /** Refuses what a target lacks, and says which target has it, so that one retry is enough. */
    static void require(Target target, String what, Predicate<Surface> has) {
        if (!has.test(at(target))) {
            throw new Refusal(new UnsupportedControl("That target has no " + what + ". Use " + targets(has) + "."));
        }
    }

    private static String targets(Predicate<Surface> wanted) {
        return MOUNTED.stream()
                .filter(wanted)
                .map(surface -> Target.CODEC.encode(surface.target()).toString())
                .collect(Collectors.joining(", "));
    }
}
