package dev.webmcp4j.benchmarks.jvm;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.webmcp4j.benchmarks.harness.Inputs;
import dev.webmcp4j.benchmarks.harness.Verdicts;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.runtime.Codec;
import dev.webmcp4j.runtime.InvalidValueException;
import dev.webmcp4j.runtime.Tool;
import dev.webmcp4j.runtime.Toolset;
import dev.webmcp4j.runtime.internal.check.Rule;
import dev.webmcp4j.runtime.internal.check.Validation;
import dev.webmcp4j.runtime.internal.check.Verdict;
import dev.webmcp4j.samples.tradescript.api.Tradescript;
import dev.webmcp4j.samples.zeroslop.api.ZeroSlop;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** One tool's input, through its generated code and through networknt on the schema that the tool advertises. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 6, time = 500, timeUnit = MILLISECONDS)
@Measurement(iterations = 2, time = 500, timeUnit = MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class ValidationBenchmark {
    @Param({"edit", "batch"})
    public String input;

    private String text;
    private Verdicts verdicts;

    private Json value;
    private Rule rule;
    private Codec<?> codec;

    private JsonNode tree;
    private Schema schema;
    private ObjectReader reader;

    @Setup
    public void setUp() {
        if (input.equals("edit")) {
            use(ZeroSlop.TOOLSET, ZeroSlop.EDIT, PeerRecords.Edit.class, Inputs.EDIT, Verdicts.OF_EDIT);
        } else {
            use(Tradescript.TOOLSET, Tradescript.BATCH, PeerRecords.Batch.class, Inputs.BATCH, Verdicts.OF_BATCH);
        }
    }

    private void use(Toolset toolset, Tool<?, ?, ?> tool, Class<?> peerRecord, String sample, Verdicts expected) {
        verdicts = expected;
        rule = requireNonNull(toolset.contract().tool(tool.name())).input();
        codec = tool.input();
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(codec.schema());
        reader = JsonMapper.shared().readerFor(peerRecord);
        load(sample);
    }

    private ValidationBenchmark load(String sample) {
        text = sample;
        value = Json.parse(sample);
        tree = JsonMapper.shared().readTree(sample);
        return this;
    }

    /** Asks the very methods that are timed. */
    void requireVerdicts() {
        verdicts.require("Our validator", sample -> load(sample).validate().isValid());
        verdicts.require("networknt", sample -> load(sample).peerValidate().isEmpty());
        verdicts.require("Our codec", sample -> load(sample).read().isPresent());
        verdicts.require("Jackson", sample -> load(sample).peerRead().isPresent());
    }

    /** The step that a call runs, so it also refuses lone surrogates, trims, and fills in defaults. */
    @Benchmark
    public Verdict validate() {
        return Validation.ofInput(value, rule, null);
    }

    @Benchmark
    public List<?> peerValidate() {
        return schema.validate(tree);
    }

    @Benchmark
    public Optional<?> read() {
        try {
            return Optional.of(codec.parse(text));
        } catch (InvalidValueException refusal) {
            return Optional.empty();
        }
    }

    @Benchmark
    public Optional<?> peerRead() {
        JsonNode parsed = JsonMapper.shared().readTree(text);
        return schema.validate(parsed).isEmpty() ? Optional.of(reader.readValue(parsed)) : Optional.empty();
    }
}
