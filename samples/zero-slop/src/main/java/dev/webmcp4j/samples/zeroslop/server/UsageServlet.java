package dev.webmcp4j.samples.zeroslop.server;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.samples.zeroslop.api.UsageReport;
import dev.webmcp4j.samples.zeroslop.api.UsageReport.Counter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Adds up the pages' usage reports in memory, with nothing about who sent them. A GET gives the totals. */
@SuppressWarnings("serial")
final class UsageServlet extends JsonServlet<UsageReport> {
    private record Total(double count, double seconds) {
        Total plus(Total other) {
            return new Total(count + other.count, seconds + other.seconds);
        }

        Json toJson() {
            return JsonObject.EMPTY.with("count", Json.of(count)).with("seconds", Json.of(seconds));
        }
    }

    private final Map<Counter, Total> totals = new ConcurrentHashMap<>();

    UsageServlet() {
        super(UsageReport.CODEC);
    }

    @Override
    void answer(UsageReport report, HttpServletRequest request, HttpServletResponse response) {
        totals.merge(report.counter(), new Total(1, report.seconds().orElse(0.0)), Total::plus);
        response.setStatus(HttpServletResponse.SC_NO_CONTENT);
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        JsonObject json = JsonObject.EMPTY;
        for (Counter counter : Counter.values()) {
            json = json.with(
                    counter.value(),
                    totals.getOrDefault(counter, new Total(0, 0)).toJson());
        }
        send(response, HttpServletResponse.SC_OK, json.toString());
    }
}
