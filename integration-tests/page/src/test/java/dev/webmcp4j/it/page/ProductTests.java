package dev.webmcp4j.it.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.testkit.Chromium;
import dev.webmcp4j.testkit.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The eight tools of the two products' specs, with handlers that note their input and give a fixed result. */
abstract class ProductTests extends PageTests {
    private static final String SESSION = "'target': {'scope': 'session'}";
    private static final String CALL = "{" + SESSION + ", 'controlId': 'trading.getState'}";

    private static final List<Example> EXAMPLES = List.of(
            new Example("zero_slop_open_editor", "{}", "{'url': '/'}", "/url", "{'url': '/sandbox/'}"),
            new Example("zero_slop_edit", "{'text': ' Hi. '}", "{'text': 'Hi.', 'genre': 'poem'}", "/genre", """
                    {'text': 'Hi.', 'status': 'already_clear', 'before': {'score': 0.1, 'words': 1},
                     'after': {'score': 0.1, 'words': 1}, 'scoreChange': 0, 'factsPreserved': true,
                     'passedFinalChecks': false, 'modelRequests': 0, 'scorerVersion': '1', 'note': 'Clear.'}"""),
            new Example(
                    "tradescript_get_context",
                    "{" + SESSION + "}",
                    "{'target': {'scope': 'chart'}}",
                    "/target/chartId",
                    """
                    {'target': {'scope': 'session'}, 'surfaces': [], 'revisions': {}, 'executionEnvironment': 'paper',
                     'state': {}, 'subscriptions': []}"""),
            new Example(
                    "tradescript_list_controls", "{" + SESSION + "}", "{" + SESSION + ", 'limit': 101}", "/limit", """
                    {'controls': [], 'total': 0, 'nextCursor': null, 'unavailableControls': [], 'unavailableTotal': 0,
                     'unavailableTruncated': false}"""),
            new Example("tradescript_call", CALL, CALL.replaceFirst("\\{", "{'sessionId': 's2', "), "/sessionId", """
                    {'operationId': '1', 'origin': 'mcp', 'controlId': 'trading.getState', 'value': 1, 'revisions': {}}"""),
            new Example(
                    "tradescript_batch",
                    "{'calls': [" + CALL + "]}",
                    "{'calls': []}",
                    "/calls",
                    "{'results': [], 'stoppedEarly': false}"),
            new Example(
                    "tradescript_subscribe",
                    "{'action': 'list'}",
                    "{'action': 'poll'}",
                    "/subscriptionId",
                    "{'subscriptions': []}"),
            new Example(
                    "tradescript_snapshot",
                    "{" + SESSION + "}",
                    "{}",
                    "/target",
                    "{'dataUrl': 'data:,', 'mimeType': 'image/png', 'byteLength': 1}"));

    ProductTests(Chromium chromium) {
        super(chromium);
    }

    @Test
    void allEightToolsAreDiscoveredAndTellValidInputFromInvalid() {
        for (Example example : EXAMPLES) {
            run("(window.results ??= {}).%s = %s;".formatted(example.tool(), example.result()));
        }
        run("""
                const handlers = (prefix) => Object.fromEntries(Object.keys(results)
                  .filter((name) => name.startsWith(prefix))
                  .map((name) => [name, (input) => seen.push(input) && results[name]]));
                await expose('zero-slop', { handlers: handlers('zero_slop') });
                await expose('tradescript', { handlers: handlers('tradescript'), bound: { sessionId: 's1' } });""");
        assertThat(tab.toolNames())
                .hasSize(8)
                .hasSameElementsAs(EXAMPLES.stream().map(Example::tool).toList());

        boolean passesSignal =
                run("return document.modelContext.executeTool.length;").equals(Json.of(1));
        for (Example example : EXAMPLES) {
            Reply refusal = tab.call(example.tool(), json(example.invalid()).toString());
            assertThat(refusal.errorCode()).as(example.tool()).isEqualTo("invalid_input");
            assertThat(refusal.text()).contains(example.pointer() + " ");

            Reply reply = tab.call(example.tool(), json(example.valid()).toString());
            if (example.tool().equals("zero_slop_edit") && !passesSignal) {
                assertThat(reply.errorCode()).isEqualTo("browser_upgrade_required");
            } else {
                assertThat(reply.result()).as(example.tool()).isEqualTo(json(example.result()));
            }
        }
        assertGives(passesSignal ? "8" : "7", "return seen.length;");
    }

    private record Example(String tool, String valid, String invalid, String pointer, String result) {}
}
