package dev.webmcp4j.it.server;

import static dev.webmcp4j.it.server.Agent.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.testkit.Chromium;
import dev.webmcp4j.testkit.Tab;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each input gets the same result, or the same code, message and details, in the page, at the servlet and over MCP. */
class SameVerdictsIT {
    @RegisterExtension
    static final Site SITE = new Site();

    @RegisterExtension
    static final Chromium CHROMIUM = Chromium.current();

    private static final Map<Agent.Way, Agent> AGENTS = new EnumMap<>(Agent.Way.class);
    private static Tab tab;

    @BeforeAll
    static void connect() {
        tab = CHROMIUM.open(SITE.url("/page")).awaitTool("notes_add");
        Stream.of(Agent.Way.values()).forEach(way -> AGENTS.put(way, Agent.connect(way, SITE, null)));
    }

    @AfterAll
    static void disconnect() {
        AGENTS.values().forEach(Agent::close);
    }

    static Stream<Arguments> calls() {
        return Stream.of(
                add("'text':' \\u00a0milk\\ufeff '", null),
                add("'text':'😀😀😀😀😀😀😀😀','tag':'été1','due':'2028-02-29'", null),
                add("'text':'a','priority':5.0,'price':19.99", null),
                add("'text':'a','extra':[null,1e21,1e-7,{'__proto__':{}}]", null),
                add("'text':'a','extra':[[[[0]]]]", null),
                add("'text':'a','extra':'" + "é".repeat(988) + "e'", null),
                arguments("notes_find", "{\"text\":\"a\"}", null),
                arguments("notes_find", "{\"text\":\"a\",\"limit\":1}", "invalid_input"),
                arguments("notes_find", "{\"user\":\"bo\"}", "invalid_input"),
                add("", "invalid_input"),
                add("'text':'   '", "invalid_input"),
                add("'text':'123456789','txet':1", "invalid_input"),
                add("'text':'a','tag':'a\\n','due':'2027-02-29'", "invalid_input"),
                add("'text':'a','tag':'a৪'", "invalid_input"),
                add("'text':null,'priority':2.5,'price':0.001", "invalid_input"),
                add("'text':'a','priority':12345678901234567890123", "invalid_input"),
                add("'text':'a','extra':[[[[[[0]]]]]]", "input_too_large"),
                add("'text':'a','extra':'" + "é".repeat(989) + "'", "input_too_large"),
                add("'text':'a','extra':'" + "a".repeat(5_000) + "'", "input_too_large"),
                add("'text':'full'", "full"),
                add("'text':'crash'", "internal_error"),
                add("'text':'leak'", "invalid_result"),
                add("'text':'late'", "outcome_unknown"));
    }

    private static Arguments add(String members, String code) {
        return arguments("notes_add", "{" + members.replace('\'', '"') + "}", code);
    }

    @ParameterizedTest(name = "[{index}] {0} {2}")
    @MethodSource("calls")
    void everyTransportAgrees(String tool, String input, String code) {
        Json inPage = tab.call(tool, input).json();

        assertThat(at(inPage, "error/code")).isEqualTo(code == null ? null : Json.of(code));
        assertThat(inPage.toString()).doesNotContain(Notebook.SECRET);
        assertThat(Json.parse(Site.send(SITE.post("/tools", tool, input)).body()))
                .isEqualTo(inPage);
        AGENTS.forEach((way, agent) -> assertThat(agent.text(tool, input))
                .as("%s", way)
                .isEqualTo(code == null ? at(inPage, "result") : inPage));
    }

    /** The SDK's clients would mend this on its way out, so the MCP request is written by hand. */
    @Test
    void aLoneSurrogateIsRefusedEverywhere() {
        String input = "{\"text\":\"\\ud83d\"}";
        String message = """
                {"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"notes_add","arguments":%s,"_meta":{
                  "io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}}
                """.formatted(input);

        Json inPage = tab.call("notes_add", input).json();
        Json overMcp = Json.parse(Site.send(SITE.postMessage(message)
                        .headers(
                                "MCP-Protocol-Version",
                                "2026-07-28",
                                "Mcp-Method",
                                "tools/call",
                                "Mcp-Name",
                                "notes_add"))
                .body());

        assertThat(at(inPage, "error/code")).isEqualTo(Json.of("invalid_input"));
        assertThat(Json.parse(Site.send(SITE.post("/tools", "notes_add", input)).body()))
                .isEqualTo(inPage);
        assertThat(at(overMcp, "result/content/0/text")).isEqualTo(Json.of(inPage.toString()));
    }
}
