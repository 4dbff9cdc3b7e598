package dev.webmcp4j.benchmarks.harness;

import static dev.webmcp4j.benchmarks.harness.Inputs.BATCH;
import static dev.webmcp4j.benchmarks.harness.Inputs.EDIT;
import static dev.webmcp4j.benchmarks.harness.Inputs.EMOJI;
import static dev.webmcp4j.benchmarks.harness.Inputs.LATIN;

import java.util.List;
import java.util.function.Predicate;

/** What a contender must accept and refuse before it is measured, so that none wins by checking less. */
public record Verdicts(String tool, List<String> valid, List<String> invalid) {
    public static final Verdicts OF_EDIT = new Verdicts(
            "zero_slop_edit",
            List.of(EDIT, LATIN, EMOJI, "{\"text\":\"a\"}"),
            List.of(
                    "{}",
                    "{\"text\":7}",
                    Inputs.edit(""),
                    LATIN.replaceFirst("Ship", "Ships"),
                    EMOJI.replaceFirst("🚀", "🚀🚀"),
                    EDIT.replace("email", "poem"),
                    EDIT.replace("local", "remote"),
                    EDIT.replace("audience", "readers"),
                    EDIT.replace("The sales team", "a".repeat(201))));

    public static final Verdicts OF_BATCH = new Verdicts(
            "tradescript_batch",
            List.of(BATCH, Inputs.batch(1)),
            List.of(
                    Inputs.batch(0),
                    Inputs.batch(65),
                    BATCH.replace("request-63", ""),
                    BATCH.replace("\"chart\":63", "\"chart\":-1"),
                    BATCH.replace("\"chart\":63", "\"chart\":1.5"),
                    BATCH.replace("\"session\"", "\"chart\""),
                    BATCH.replace("\"widget\"", "\"window\""),
                    BATCH.replace("args", "arguments")));

    public static final Verdicts OF_SUBSCRIBE = new Verdicts(
            "tradescript_subscribe",
            List.of(
                    "{\"action\":\"list\"}",
                    "{\"action\":\"poll\",\"subscriptionId\":\"3f2b8c1e-5a4d-4e6f-9b7a-0c1d2e3f4a5b\"}"),
            List.of(
                    "{\"action\":\"start\"}",
                    "{\"action\":\"poll\"}",
                    "{\"action\":\"poll\",\"subscriptionId\":\"first\"}"));

    /** Ends the run unless the contender gives every verdict. */
    public void require(String contender, Predicate<String> accepts) {
        valid.forEach(input -> require(accepts.test(input), contender + " refuses a valid", input));
        invalid.forEach(input -> require(!accepts.test(input), contender + " accepts an invalid", input));
    }

    private void require(boolean isRight, String mistake, String input) {
        if (!isRight) {
            throw new IllegalStateException("%s input of %s: %.200s".formatted(mistake, tool, input));
        }
    }
}
