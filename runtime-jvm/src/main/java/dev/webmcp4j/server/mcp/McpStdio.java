package dev.webmcp4j.server.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.runtime.Toolset;
import dev.webmcp4j.server.mcp.McpCaller.Source;
import io.modelcontextprotocol.modern.server.transport.StdioMcpTransport;
import io.modelcontextprotocol.server.McpServer;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import reactor.core.scheduler.Schedulers;

/**
 * Serves each tool that has a handler over MCP's stdio transport, as the whole job of a {@code main} method:
 *
 * <pre>{@code
 * McpStdio.serve(Shop.serverHandlers(new Carts()));
 * }</pre>
 */
public final class McpStdio {
    private static final int LONGEST_OPENING = 65_536;

    private McpStdio() {}

    /**
     * Serves a toolset that needs no bound values. See {@link #serve(Toolset, Json)}.
     *
     * @throws IllegalArgumentException if it needs some
     */
    public static void serve(Toolset toolset) throws IOException {
        serve(toolset, JsonObject.EMPTY);
    }

    /**
     * Serves until standard input ends. Meanwhile {@link System#out} leads to standard error, so that a stray line
     * cannot corrupt the protocol.
     *
     * @param bound the object of bound values, for every call
     * @throws IllegalArgumentException if they are not what the spec declares
     */
    public static void serve(Toolset toolset, Json bound) throws IOException {
        Json checked = toolset.contract().checkBound(bound);
        Source source = new Source(null, () -> checked);
        PrintStream out = System.out;
        System.setOut(System.err);
        try {
            InputStream in = new BufferedInputStream(System.in);
            if (standsAlone(in)) {
                new StdioMcpTransport(
                                StatelessServer.of(toolset, context -> source),
                                SdkJson.MAPPER,
                                in,
                                out,
                                mostBytes(toolset))
                        .start()
                        .block();
            } else {
                serveSession(toolset, source, in, out);
            }
        } finally {
            System.setOut(out);
        }
    }

    /** Whether the first message names its own protocol version, as only those of a stateless client do. */
    private static boolean standsAlone(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        in.mark(LONGEST_OPENING + 1);
        for (int next = in.read(); next >= 0 && next != '\n' && line.size() < LONGEST_OPENING; next = in.read()) {
            line.write(next);
        }
        in.reset();
        return line.size() == LONGEST_OPENING
                || line.toString(UTF_8).matches("(?s).*io\\.modelcontextprotocol\\\\?/protocolVersion.*");
    }

    private static void serveSession(Toolset toolset, Source source, InputStream in, OutputStream out) {
        StdioSession session = new StdioSession(in, out, mostBytes(toolset));
        SessionServer.start(McpServer.async(session), toolset, context -> source, Schedulers.boundedElastic());
        session.awaitEnd();
    }

    /** A longer line ends the connection, so there is room for an oversized input to get its answer. */
    private static int mostBytes(Toolset toolset) {
        return Math.max(McpTool.mostMessageBytes(toolset), 16 << 20);
    }
}
