package dev.webmcp4j.server.mcp;

import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;
import reactor.core.publisher.Mono;

/** The SDK's session over stdio, with a way to learn that it has ended. */
final class StdioSession extends StdioServerTransportProvider {
    private final Semaphore ended = new Semaphore(0);

    StdioSession(InputStream in, OutputStream out, int mostBytes) {
        super(SdkJson.MAPPER, in, out, mostBytes);
    }

    void awaitEnd() {
        ended.acquireUninterruptibly();
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory sessions) {
        super.setSessionFactory(transport -> sessions.create(new Watched(transport, ended)));
    }

    private record Watched(McpServerTransport transport, Semaphore ended) implements McpServerTransport {
        @Override
        public Mono<Void> sendMessage(JSONRPCMessage message) {
            return transport.sendMessage(message);
        }

        @Override
        public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
            return transport.unmarshalFrom(data, type);
        }

        @Override
        public Mono<Void> closeGracefully() {
            return transport.closeGracefully();
        }

        @Override
        public void close() {
            transport.close();
            ended.release();
        }
    }
}
