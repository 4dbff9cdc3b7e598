package dev.webmcp4j.benchmarks;

import dev.webmcp4j.benchmarks.harness.Row;
import dev.webmcp4j.benchmarks.jvm.JvmPart;
import java.util.List;
import java.util.concurrent.Callable;

/** Runs the parts that its arguments name, and prints their rows as one Markdown table. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] names) throws Exception {
        System.out.println(Row.HEADER);
        for (String name : names) {
            part(name).call().forEach(System.out::println);
        }
    }

    private static Callable<List<Row>> part(String name) {
        return switch (name) {
            case "jvm" -> JvmPart::measure;
            default -> throw new IllegalArgumentException("There is no part named " + name);
        };
    }
}
