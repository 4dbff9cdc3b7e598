package dev.webmcp4j.samples.zeroslop.server;

import static dev.webmcp4j.samples.zeroslop.TestSite.DRAFT;
import static dev.webmcp4j.samples.zeroslop.TestSite.EDIT;
import static dev.webmcp4j.samples.zeroslop.TestSite.input;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.samples.zeroslop.TestSite;
import dev.webmcp4j.samples.zeroslop.api.Mode;
import dev.webmcp4j.samples.zeroslop.api.ZeroSlop;
import dev.webmcp4j.testkit.Reply;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class McpIT {
    @RegisterExtension
    final TestSite site = new TestSite();

    private McpSyncClient client;

    @BeforeEach
    void connect() {
        client = McpClient.sync(
                        HttpClientStreamableHttpTransport.builder(site.url("/")).build())
                .build();
        client.initialize();
    }

    @AfterEach
    void disconnect() {
        client.closeGracefully();
    }

    @Test
    void offersTheEditAlone() {
        assertThat(client.listTools().tools()).extracting(Tool::name).containsExactly(ZeroSlop.EDIT.name());
    }

    @Test
    void givesTheSameVerdictsAsThePagesEndpoint() throws Exception {
        for (String input :
                List.of(input(DRAFT, Mode.LOCAL), input(" ", Mode.LOCAL), "{\"text\": \"a\", \"tone\": 1}")) {
            assertThat(call(input).json()).isEqualTo(Json.parse(site.post(input).body()));
        }
    }

    @Test
    void sharesThePagesLimits() throws Exception {
        site.primary().edits(EDIT);
        site.post(input(DRAFT, Mode.LIVE));

        assertThat(call(input(DRAFT, Mode.LIVE)).isError()).isFalse();
        Reply limited = call(input(DRAFT, Mode.LIVE));

        assertThat(limited.errorCode()).isEqualTo("usage_limit");
        assertThat(limited.error().get("retryAfterSeconds")).isEqualTo(Json.of(60));
        assertThat(site.primary().requests()).hasSize(2);
    }

    private Reply call(String input) throws IOException {
        CallToolResult result = client.callTool(CallToolRequest.builder(ZeroSlop.EDIT.name())
                .arguments(McpJsonDefaults.getMapper(), input)
                .build());
        return new Reply(
                result.isError()
                        ? ((TextContent) result.content().get(0)).text()
                        : McpJsonDefaults.getMapper().writeValueAsString(result.structuredContent()));
    }
}
