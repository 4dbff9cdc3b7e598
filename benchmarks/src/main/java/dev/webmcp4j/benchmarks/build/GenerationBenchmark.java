package dev.webmcp4j.benchmarks.build;

import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Generates a {@link Corpus} once in a cold JVM, as a build does. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class GenerationBenchmark {
    @Param("")
    public String corpus = "";

    @Benchmark
    public Object generate() throws IOException {
        return Generation.ours(Corpus.jsonFiles(Path.of(corpus, "specs")));
    }

    @Benchmark
    public Object peerGenerate() throws IOException {
        return Generation.peer(Corpus.jsonFiles(Path.of(corpus, "schemas")));
    }
}
