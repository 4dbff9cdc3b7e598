package dev.webmcp4j.it.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.Writer;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class McpTransportIT {
    private static final String INITIALIZE = """
            {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18",\
            "capabilities":{},"clientInfo":{"name":"test","version":"1"}}}""";
    private static final String DISCOVER = """
            {"jsonrpc":"2.0","id":1,"method":"server/discover","params":{"_meta":{\
            "io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}}""";

    @RegisterExtension
    static final Site SITE = new Site();

    @Test
    void aWebPageIsRefusedEvenUnderTheServersOwnName() {
        assertThat(Site.send(SITE.postMessage(INITIALIZE)).statusCode()).isEqualTo(200);
        assertThat(Site.send(SITE.postMessage(INITIALIZE).header("Origin", SITE.url("")))
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void aMessageFarPastTheLimitsIsRefusedUnread() {
        assertThat(Site.send(SITE.postMessage(INITIALIZE + " ".repeat(72_000))).statusCode())
                .isEqualTo(413);
    }

    @ParameterizedTest
    @ValueSource(strings = {INITIALIZE, DISCOVER})
    void aStdioServerExitsWhenItsInputEnds(String opening) throws Exception {
        Process server = new ProcessBuilder(Agent.STDIO_COMMAND)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader answers = server.inputReader()) {
            try (Writer requests = server.outputWriter()) {
                requests.append(opening).append('\n').flush();
                assertThat(answers.readLine()).contains("\"result\"", "\"notes\"");
            }
            assertThat(server.waitFor(30, TimeUnit.SECONDS)).isTrue();
            assertThat(server.exitValue()).isZero();
        } finally {
            server.destroyForcibly();
        }
    }
}
