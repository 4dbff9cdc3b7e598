package dev.webmcp4j.samples.zeroslop.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.webmcp4j.samples.zeroslop.api.EditInput;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.jetty.client.CompletableResponseListener;
import org.eclipse.jetty.client.ContentResponse;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.Request;
import org.eclipse.jetty.client.StringRequestContent;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;

/** Asks a provider once, within a bounded time and for a response of bounded size. */
public final class ProviderClient {
    /** Two attempts end before the page gives up on the run. */
    public static final Duration TIMEOUT = Duration.ofSeconds(30);

    private static final int MAX_RESPONSE_BYTES = 1 << 20;
    private static final int DEFAULT_RETRY_SECONDS = 60;

    private final HttpClient http;
    private final Duration timeout;

    /** The caller starts and stops {@code http}. */
    public ProviderClient(HttpClient http, Duration timeout) {
        this.http = http;
        this.timeout = timeout;
    }

    Answer ask(Provider provider, EditInput input) {
        Request request = http.newRequest(provider.endpoint())
                .method(HttpMethod.POST)
                .followRedirects(false)
                .timeout(timeout.toMillis(), MILLISECONDS)
                .idleTimeout(timeout.toMillis(), MILLISECONDS)
                .body(new StringRequestContent("application/json", Chat.request(provider.model(), input), UTF_8));
        if (!provider.key().isEmpty()) {
            request.headers(headers -> headers.put(HttpHeader.AUTHORIZATION, "Bearer " + provider.key()));
        }
        Future<ContentResponse> response = new CompletableResponseListener(request, MAX_RESPONSE_BYTES).send();
        try {
            return read(response.get());
        } catch (ExecutionException e) {
            return new Answer.Failed(String.valueOf(e.getCause()).replaceFirst("(?s):.*", ""));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            response.cancel(true);
            return new Answer.Failed("interrupted");
        }
    }

    private static Answer read(ContentResponse response) {
        if (response.getStatus() == HttpStatus.TOO_MANY_REQUESTS_429) {
            String wait = String.valueOf(response.getHeaders().get(HttpHeader.RETRY_AFTER));
            return new Answer.RateLimited(wait.matches("\\d{1,5}") ? Integer.parseInt(wait) : DEFAULT_RETRY_SECONDS);
        }
        if (response.getStatus() != HttpStatus.OK_200) {
            return new Answer.Failed("status " + response.getStatus());
        }
        try {
            return new Answer.Edit(Chat.editIn(new String(response.getContent(), UTF_8)));
        } catch (IllegalArgumentException e) {
            return new Answer.Failed("malformed response");
        }
    }
}
