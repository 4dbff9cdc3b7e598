package dev.webmcp4j.samples.zeroslop.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.eclipse.jetty.util.StringUtil.sanitizeXmlString;

import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.api.Genre;
import dev.webmcp4j.samples.zeroslop.editor.Examples;
import dev.webmcp4j.samples.zeroslop.engine.Review;
import dev.webmcp4j.samples.zeroslop.text.Change;
import dev.webmcp4j.samples.zeroslop.text.Changes;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Collectors;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;

/** The three pages in their common layout, and the engine under a name that changes with its content. */
final class Pages {
    private static final String EXAMPLE = """
            <article class="card">
              <div class="card-head"><h2>%s</h2><span class="figure">score %s → %s</span></div>
              <p class="prose">%s</p>
            </article>
            """;

    private Pages() {}

    static void addTo(ServletContextHandler routes) throws IOException, NoSuchAlgorithmException {
        // TeaVM defines main, and leaves it to us to call it.
        String engine = read("/worker/engine.js") + "\nmain();\n";
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(engine.getBytes(UTF_8));
        String enginePath = "/engine." + HexFormat.of().formatHex(hash, 0, 6) + ".js";
        routes.addServlet(new TextServlet("text/javascript", "max-age=31536000, immutable", engine), enginePath);

        String examples = Arrays.stream(Genre.values()).map(Pages::example).collect(Collectors.joining());
        // To a servlet container, the empty pattern means the root alone.
        add(routes, "Your point comes first", read("/pages/home.html"), "");
        add(routes, "Examples", read("/pages/try.html").replace("{{examples}}", examples), "/try/", "/try");
        add(routes, "Editor", read("/pages/sandbox.html").replace("{{engine}}", enginePath), "/sandbox/", "/sandbox");
    }

    private static void add(ServletContextHandler routes, String title, String content, String... paths)
            throws IOException {
        String html = read("/pages/layout.html").replace("{{title}}", title).replace("{{content}}", content);
        ServletHolder page = new ServletHolder(new TextServlet("text/html", "no-cache", html));
        for (String path : paths) {
            routes.addServlet(page, path);
        }
    }

    private static String example(Genre genre) {
        String draft = Examples.of(genre);
        EditResult result = new Review(draft, genre).ofCleanup();
        String marked =
                Changes.between(draft, result.text()).stream().map(Pages::mark).collect(Collectors.joining());
        return EXAMPLE.formatted(
                genre.value(), result.before().score(), result.after().score(), marked);
    }

    private static String mark(Change change) {
        return change.isKept()
                ? sanitizeXmlString(change.after())
                : element("del", change.before()) + element("ins", change.after());
    }

    private static String element(String tag, String text) {
        return text.isEmpty() ? "" : "<" + tag + ">" + sanitizeXmlString(text) + "</" + tag + ">";
    }

    private static String read(String resource) throws IOException {
        try (InputStream in = requireNonNull(Pages.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
