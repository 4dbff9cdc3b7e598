package dev.webmcp4j.samples.zeroslop.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Serves one text that was put together at start-up. */
@SuppressWarnings("serial")
final class TextServlet extends HttpServlet {
    private final String type;
    private final String cacheControl;
    private final byte[] content;

    TextServlet(String type, String cacheControl, String text) {
        this.type = type + ";charset=utf-8";
        this.cacheControl = cacheControl;
        this.content = text.getBytes(UTF_8);
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setContentType(type);
        response.setHeader("Cache-Control", cacheControl);
        response.getOutputStream().write(content);
    }
}
