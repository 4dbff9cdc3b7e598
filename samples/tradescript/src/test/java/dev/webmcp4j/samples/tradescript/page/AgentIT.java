package dev.webmcp4j.samples.tradescript.page;

import static dev.webmcp4j.samples.tradescript.Jsons.at;
import static dev.webmcp4j.samples.tradescript.Jsons.items;
import static dev.webmcp4j.samples.tradescript.Jsons.json;
import static dev.webmcp4j.samples.tradescript.Jsons.number;
import static dev.webmcp4j.samples.tradescript.Jsons.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.samples.tradescript.api.Snapshot;
import dev.webmcp4j.samples.tradescript.api.SnapshotOptions;
import dev.webmcp4j.testkit.Chromium;
import dev.webmcp4j.testkit.Reply;
import dev.webmcp4j.testkit.Tab;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** An agent at work, through Chromium's own WebMCP. */
class AgentIT {
    @RegisterExtension
    static final Site site = new Site();

    @RegisterExtension
    static final Chromium chromium = Chromium.current();

    @Test
    void anAgentThatKnowsOnlyWhatTheToolsReturnStudiesTheChartAndTrades() throws IOException {
        Tab tab = Site.expose(site.open(chromium), "Edit drawings", "Edit indicators", "Paper trading");
        var agent = new Agent(tab);
        Json chart = at(agent.surface(surface -> text(surface, "kind").equals("chart")), "target");

        addIndicators(tab, agent);
        drawTrendLineWhileTheUserChangesSymbol(tab, agent);
        buyOnce(tab, agent, at(agent.context(chart), "state/chart/symbol"));

        BufferedImage picture = picture(Site.call(tab, "snapshot", "{'target': %s}", chart));
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(960, 540);
        assertThat(colours(picture)).as("candles, bands and the line").contains(0x2ebd8f, 0xf2647a, 0xf0b94b, 0x9db7ff);
        tab.page().screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/screenshot.png")));
    }

    private static void addIndicators(Tab tab, Agent agent) {
        Agent.Found add = agent.controlThat("Adds an indicator");
        assertThat(items(add.argument(), "properties/kind/enum")).contains(Json.of("bollinger"), Json.of("rsi"));
        agent.run(add, json("{'kind': 'bollinger'}"));
        Json rsi = agent.run(add, json("{'kind': 'rsi', 'period': 14}"));

        Json values =
                agent.run(agent.controlThat("newest values"), json("{'indicatorId': %s}", at(rsi, "indicatorId")));
        assertThat(number(values, "lines/0/readings/0/value")).isStrictlyBetween(0.0, 100.0);
        assertThat(tab.page().locator("#indicators span").allTextContents())
                .containsExactly("Bollinger 20, 2σ", "RSI 14");
    }

    private static void drawTrendLineWhileTheUserChangesSymbol(Tab tab, Agent agent) {
        Agent.Found draw = agent.controlThat("Draws");
        Json revisions = agent.revisions(draw);
        Json line = trendLine(agent);
        tab.page().locator("#watchlist").getByText("Orbit Freight").click();

        Reply conflict = agent.call(draw, line, revisions, "trend");
        assertThat(conflict.errorCode()).isEqualTo("revision_conflict");
        assertThat(tab.page().locator("#drawings li").count()).isZero();

        agent.call(draw, trendLine(agent), at(conflict.error(), "details/currentRevisions"), "trend")
                .result();
        assertThat(tab.page().locator("#drawings span").allTextContents()).containsExactly("Trend of the lows");
    }

    /** Through the lowest low of each half of the last bars. */
    private static Json trendLine(Agent agent) {
        List<Json> bars = items(agent.run(agent.controlThat("newest bars"), json("{'count': 100}")), "bars");
        Object[] ends = Stream.of(bars.subList(0, 40), bars.subList(60, 100))
                .map(half -> Collections.min(half, Comparator.comparingDouble(bar -> number(bar, "low"))))
                .map(bar -> json("{'time': %s, 'price': %s}", at(bar, "time"), at(bar, "low")))
                .toArray();
        return json("{'shape': {'kind': 'trendLine', 'from': %s, 'to': %s}, 'label': 'Trend of the lows'}", ends);
    }

    private static void buyOnce(Tab tab, Agent agent, Json symbol) {
        Agent.Found preview = agent.controlThat("new order");
        Agent.Found place = agent.controlAfter(preview);
        Json surface = agent.surface(each -> at(each, "target").equals(place.target()));
        Json fills = items(surface, "capabilities/channelIds").stream()
                .filter(id -> id.toString().contains("fill"))
                .findFirst()
                .orElseThrow();
        Json started = Site.call(
                        tab,
                        "subscribe",
                        "{'action': 'start', 'target': %s, 'bindings': [{'channelId': %s}]}",
                        place.target(),
                        fills)
                .result();

        Json offer = agent.run(preview, json("{'symbol': %s, 'side': 'buy', 'quantity': 20}", symbol));
        Json confirm = json("{'confirmId': %s}", at(offer, "confirmId"));
        Json revisions = agent.revisions(place);
        Json receipt = agent.call(place, confirm, revisions, "purchase").result();
        assertThat(agent.call(place, confirm, revisions, "purchase").result()).isEqualTo(receipt);

        String poll = "{'action': 'poll', 'subscriptionId': %s, 'afterSequence': %s}";
        Json events = Site.call(tab, "subscribe", poll, at(started, "subscriptionId"), at(started, "nextSequence"))
                .result();
        assertThat(items(events, "events")).hasSize(1);
        assertThat(at(events, "events/0/value/orderId")).isEqualTo(at(receipt, "value/orderId"));
        assertThat(tab.page().locator("#positions .quantity").allTextContents()).containsExactly("20");
        assertThat(tab.page().locator("#receipts li").first().innerText())
                .containsSubsequence("Agent", place.id(), "Buy 20 ORBIT");
    }

    @Test
    void badInputToEachToolIsATypedError() {
        Tab tab = Site.expose(site.open(chromium));
        String table = """
                get_context   | {'target': {'scope': 'chart'}}                              | invalid_input
                get_context   | {'target': {'scope': 'session'}, 'sessionId': 'another'}    | invalid_input
                get_context   | {'target': {'scope': 'widget', 'widgetId': 'news'}}         | unknown_target
                list_controls | {'target': {'scope': 'session'}, 'limit': 101}              | invalid_input
                call          | {'target': {'scope': 'session'}}                            | invalid_input
                call          | {'target': {'scope': 'session'}, 'controlId': 'rob.bank'}   | unsupported_control
                call          | {'target': %1$s, 'controlId': 'chart.getBars', 'args': [7]} | invalid_input
                call          | {'target': %1$s, 'controlId': 'chart.setRange'}             | access_denied
                batch         | {'calls': []}                                               | invalid_input
                subscribe     | {'action': 'start'}                                         | invalid_input
                subscribe     | {'action': 'poll', 'subscriptionId': 'first'}               | invalid_input
                subscribe     | {'action': 'stop', 'subscriptionId': '%2$s'}                | unknown_subscription
                snapshot      | {'target': %1$s, 'options': {'width': 99999}}               | invalid_input
                snapshot      | {'target': {'scope': 'session'}}                            | unsupported_control
                """;

        table.lines().map(line -> line.split(" *\\| *")).forEach(row -> assertThat(
                        Site.call(tab, row[0], row[1], json(Site.CHART), UUID.randomUUID())
                                .errorCode())
                .as(row[1])
                .isEqualTo(row[2]));
    }

    @Test
    void theLargestSnapshotHasTheSizeAskedFor() throws IOException {
        Tab tab = Site.expose(site.open(chromium));
        int width = SnapshotOptions.WIDTH_MAXIMUM;
        int height = SnapshotOptions.HEIGHT_MAXIMUM;

        BufferedImage picture = picture(Site.call(
                tab,
                "snapshot",
                "{'target': %s, 'options': {'width': %s, 'height': %s}}",
                json(Site.CHART),
                width,
                height));

        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(width, height);
    }

    @Test
    void anAgentsLabelStaysText() {
        Tab tab = Site.expose(site.open(chromium), "Edit drawings");
        var agent = new Agent(tab);
        String label = "<img src=x> {c} {a|b}";
        double price = number(agent.run(agent.controlThat("newest bars"), json("{'count': 1}")), "bars/0/close");

        agent.run(
                agent.controlThat("Draws"),
                json("{'shape': {'kind': 'horizontalLine', 'price': %s}, 'label': '%s'}", price, label));

        assertThat(tab.page().locator("#drawings span, #receipts .summary").allTextContents())
                .containsExactly(label, label);
        tab.page().waitForCondition(() -> (boolean) tab.page().evaluate("""
                label => echarts.getInstanceByDom(document.querySelector('#plot')).getZr().storage
                    .getDisplayList(true).some(painted => painted.style.text === label)""", label));
    }

    private static BufferedImage picture(Reply reply) throws IOException {
        Snapshot snapshot = Snapshot.CODEC.decode(reply.result());
        assertThat(snapshot.dataUrl()).startsWith("data:image/png;base64,");
        byte[] png = Base64.getDecoder().decode(snapshot.dataUrl().split(",")[1]);
        assertThat(png).hasSize(snapshot.byteLength());
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    private static Set<Integer> colours(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return IntStream.of(pixels).mapToObj(pixel -> pixel & 0xffffff).collect(Collectors.toSet());
    }
}
