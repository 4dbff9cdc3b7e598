package dev.webmcp4j.benchmarks.jvm;

import dev.webmcp4j.benchmarks.harness.Jmh;
import dev.webmcp4j.benchmarks.harness.Rounds;
import dev.webmcp4j.benchmarks.harness.Row;
import dev.webmcp4j.benchmarks.harness.Times;
import java.util.List;
import java.util.Map;

/** The rows of {@link ValidationBenchmark}. */
public final class JvmPart {
    private JvmPart() {}

    public static List<Row> measure() throws Exception {
        requireVerdicts("edit");
        requireVerdicts("batch");
        String both = "Jackson with networknt";
        return List.of(
                Row.faster("JVM: validating a parsed `edit`", "networknt", validating("edit"), 5),
                Row.faster("JVM: validating a parsed `batch` of 64", "networknt", validating("batch"), 5),
                Row.faster("JVM: text to a validated record, `edit`", both, reading("edit"), 2.5),
                Row.faster("JVM: text to a validated record, `batch` of 64", both, reading("batch"), 2.5));
    }

    private static void requireVerdicts(String input) {
        ValidationBenchmark benchmark = new ValidationBenchmark();
        benchmark.input = input;
        benchmark.setUp();
        benchmark.requireVerdicts();
    }

    private static Times validating(String input) throws Exception {
        return compare("validate", "peerValidate", input);
    }

    private static Times reading(String input) throws Exception {
        return compare("read", "peerRead", input);
    }

    private static Times compare(String ours, String peer, String input) throws Exception {
        Map<String, String> params = Map.of("input", input);
        return Rounds.of(0, 5)
                .compare(
                        Jmh.fork(ValidationBenchmark.class, ours, params),
                        Jmh.fork(ValidationBenchmark.class, peer, params));
    }
}
