package dev.webmcp4j.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Serves folders and pages on a free loopback port, for a site that has no server of its own. JUnit's {@code
 * AutoClose} annotation stops it.
 */
public final class LocalSite implements AutoCloseable {
    private final HttpServer server;
    private final Map<String, String> pages = new ConcurrentHashMap<>();
    private final List<Map.Entry<String, Path>> folders = new CopyOnWriteArrayList<>();
    private final Map<String, String> headers = new ConcurrentHashMap<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();

    private LocalSite(HttpServer server) {
        this.server = server;
    }

    /** Starts a site with nothing in it. */
    @SuppressWarnings("AddressSelection") // A literal address needs no selection.
    public static LocalSite start() {
        try {
            LocalSite site = new LocalSite(HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0));
            site.server.createContext("/", site::answer);
            site.server.start();
            return site;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Serves a folder's files under a path such as {@code /webmcp/}. The first folder that has a file wins. */
    public LocalSite folder(String path, Path folder) {
        folders.add(Map.entry(
                path.endsWith("/") ? path : path + "/", folder.toAbsolutePath().normalize()));
        return this;
    }

    /** Serves text at a path. It is HTML unless the path's extension says otherwise. */
    public LocalSite page(String path, String content) {
        pages.put(path, content);
        return this;
    }

    /** Adds a header, such as a content security policy, to every response. */
    public LocalSite header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    /** The address of a path such as {@code /}. */
    public String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    /** The paths that were asked for so far, in order. */
    public List<String> requests() {
        return List.copyOf(requests);
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            requests.add(path);
            headers.forEach(exchange.getResponseHeaders()::set);
            String page = pages.get(path);
            if (page != null) {
                send(exchange, path, "text/html", page.getBytes(UTF_8));
                return;
            }
            String filePath = path.endsWith("/") ? path + "index.html" : path;
            for (Map.Entry<String, Path> folder : folders) {
                if (filePath.startsWith(folder.getKey())) {
                    Path root = folder.getValue();
                    Path file = root.resolve(filePath.substring(folder.getKey().length()))
                            .normalize();
                    if (file.startsWith(root) && Files.isRegularFile(file)) {
                        send(exchange, filePath, "application/octet-stream", Files.readAllBytes(file));
                        return;
                    }
                }
            }
            exchange.sendResponseHeaders(404, -1);
        }
    }

    private static void send(HttpExchange exchange, String path, String defaultType, byte[] body) throws IOException {
        String guess = URLConnection.guessContentTypeFromName(path.replaceFirst("\\.mjs$", ".js"));
        String type = Objects.requireNonNullElse(guess, defaultType);
        exchange.getResponseHeaders().set("Content-Type", type.startsWith("text/") ? type + "; charset=utf-8" : type);
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
    }
}
