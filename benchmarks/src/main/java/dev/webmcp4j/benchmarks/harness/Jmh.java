package dev.webmcp4j.benchmarks.harness;

import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** JMH as a contender in {@link Rounds}. On its own it would run all forks of one benchmark before the next. */
public final class Jmh {
    private Jmh() {}

    /** Runs the method in one new JVM, as its annotations say, and gives its nanoseconds. */
    public static Callable<Double> fork(Class<?> type, String method, Map<String, String> params) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(type.getName() + "." + method) + "$")
                .forks(1)
                .timeUnit(TimeUnit.NANOSECONDS)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        params.forEach(options::param);
        return () -> new Runner(options.build()).runSingle().getPrimaryResult().getScore();
    }
}
