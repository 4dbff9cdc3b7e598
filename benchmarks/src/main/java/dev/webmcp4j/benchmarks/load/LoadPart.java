package dev.webmcp4j.benchmarks.load;

import dev.webmcp4j.benchmarks.harness.Rounds;
import dev.webmcp4j.benchmarks.harness.Row;
import dev.webmcp4j.benchmarks.harness.Times;
import java.util.List;

/** Gives both servlets the same calls. */
public final class LoadPart {
    private LoadPart() {}

    /** The warm-up is long because the JIT compiler shares the cores with 64 clients, and the rounds short for noise. */
    public static List<Row> measure() throws Exception {
        try (Crowd ours = new Crowd(Contender.WEBMCP);
                Crowd theirs = new Crowd(Contender.BY_HAND)) {
            Times times = Rounds.of(60, 100).compare(ours::round, theirs::round);
            return List.of(
                    Row.throughput("Load: the servlet, 64 clients", "Jackson by hand, no validation", times, 85));
        }
    }
}
