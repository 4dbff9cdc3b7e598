package dev.webmcp4j.samples.zeroslop.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.runtime.Codec;
import dev.webmcp4j.runtime.InvalidValueException;
import dev.webmcp4j.samples.zeroslop.editor.Envelope;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Takes one generated type by POST. Another site's page cannot send JSON here, since no preflight is granted. */
@SuppressWarnings("serial")
abstract class JsonServlet<T> extends HttpServlet {
    private final Codec<T> codec;

    JsonServlet(Codec<T> codec) {
        this.codec = codec;
    }

    abstract void answer(T value, HttpServletRequest request, HttpServletResponse response) throws IOException;

    @Override
    protected final void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (!String.valueOf(request.getContentType()).matches("(?i)application/json\\s*(;.*)?")) {
            refuse(response, HttpServletResponse.SC_UNSUPPORTED_MEDIA_TYPE, "Send application/json.");
            return;
        }
        try {
            ByteBuffer body = ByteBuffer.wrap(request.getInputStream().readAllBytes());
            answer(codec.parse(UTF_8.newDecoder().decode(body).toString()), request, response);
        } catch (CharacterCodingException e) {
            refuse(response, HttpServletResponse.SC_BAD_REQUEST, "Send UTF-8.");
        } catch (InvalidValueException e) {
            refuse(response, HttpServletResponse.SC_BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }

    static void send(HttpServletResponse response, int status, String json) throws IOException {
        response.setStatus(status);
        response.setContentType("application/json");
        response.setHeader("Cache-Control", "no-store");
        response.getOutputStream().write(json.getBytes(UTF_8));
    }

    private static void refuse(HttpServletResponse response, int status, String message) throws IOException {
        JsonObject error =
                JsonObject.EMPTY.with("code", Json.of("invalid_input")).with("message", Json.of(message));
        send(response, status, Envelope.ofError(error));
    }
}
