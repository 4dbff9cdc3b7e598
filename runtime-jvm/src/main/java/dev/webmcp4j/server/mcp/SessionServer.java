package dev.webmcp4j.server.mcp;

import dev.webmcp4j.runtime.Toolset;
import dev.webmcp4j.server.mcp.McpCaller.Elicitation;
import dev.webmcp4j.server.mcp.McpCaller.Source;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ElicitFormRequest;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;

/** MCP up to 2025-11-25: a client opens a session, and a call waits while its question is put. */
final class SessionServer {
    private static final Duration LONGEST_QUESTION = Duration.ofMinutes(5);

    private SessionServer() {}

    static void start(
            McpServer.AsyncSpecification<?> server,
            Toolset toolset,
            Function<McpTransportContext, Source> sources,
            Scheduler threads) {
        for (McpTool tool : McpTool.of(toolset)) {
            server.toolCall(
                    SdkJson.toSdk(tool.definition(), McpSchema.Tool.class),
                    (client, request) -> Mono.fromSupplier(() -> {
                                McpCaller caller =
                                        new McpCaller(sources.apply(client.transportContext()), elicitation(client));
                                return tool.result(tool.call(request.arguments(), caller));
                            })
                            .map(result -> SdkJson.toSdk(result, CallToolResult.class))
                            .subscribeOn(threads));
        }
        server.serverInfo(toolset.name(), McpTool.SERVER_VERSION)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonSchemaValidator(SdkJson.NO_VALIDATION)
                .requestTimeout(LONGEST_QUESTION)
                .build();
    }

    private static @Nullable Elicitation elicitation(McpAsyncServerExchange client) {
        McpSchema.ClientCapabilities.Elicitation modes =
                client.getClientCapabilities().elicitation();
        if (modes == null || (modes.form() == null && modes.url() != null)) {
            return null;
        }
        return (message, call) -> client.createElicitation(
                        ElicitFormRequest.builder(message, McpCaller.YES_OR_NO).build())
                .timeout(Duration.ofMillis((long) Math.min(call.remaining() + 1, (double) LONGEST_QUESTION.toMillis())))
                .filter(result -> result.action() == ElicitResult.Action.ACCEPT)
                .onErrorComplete()
                .blockOptional()
                .isPresent();
    }
}
