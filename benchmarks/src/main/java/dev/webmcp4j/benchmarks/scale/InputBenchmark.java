package dev.webmcp4j.benchmarks.scale;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import dev.webmcp4j.benchmarks.stock.CountInput;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A long list of unique objects, from text to a validated record. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 6, time = 500, timeUnit = MILLISECONDS)
@Measurement(iterations = 2, time = 500, timeUnit = MILLISECONDS)
public class InputBenchmark {
    @Param({"1000", "10000"})
    public int size;

    private String text = "";

    static String stockList(int lines) {
        return IntStream.range(0, lines)
                .mapToObj(
                        line -> "{\"sku\":\"TEA-" + (1000 + line % 9000) + "\",\"quantity\":" + (10 + line % 89) + "}")
                .collect(joining(",", "{\"lines\":[", "]}"));
    }

    @Setup
    public void setUp() {
        text = stockList(size);
    }

    @Benchmark
    public CountInput run() {
        return CountInput.CODEC.parse(text);
    }
}
