package dev.webmcp4j.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.testkit.Chromium;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Inputs at the limits. Nothing is timed: checks that doubled their work at each of 63 levels would never end. */
class LargeInputsIT {
    @RegisterExtension
    static final Chromium CHROMIUM = Chromium.current();

    private record Case(String tool, String value, String verdict) {}

    @Test
    void areAnsweredAlikeAndBriefly(@TempDir Path folder) throws Exception {
        String megabyte = "ab".repeat(500_000);
        List<Case> cases = List.of(
                new Case("unique", array(50_000, i -> "{\"n\":" + i + "}"), "valid"),
                new Case("unique", array(50_000, i -> "{\"n\":" + i % 49_999 + "}"), "invalid_input"),
                new Case("unique", array(25_000, LargeInputsIT::collidingString), "valid"),
                new Case("unions", nested("1"), "valid"),
                new Case("unions", nested("true"), "invalid_input"),
                new Case("intersections", nested("1"), "valid"),
                new Case("intersections", nested("true"), "invalid_input"),
                new Case("text", "\"" + megabyte + "\"", "valid"),
                new Case("text", "\"" + megabyte + "!\"", "invalid_input"),
                new Case("words", "[\"" + megabyte + "\"]", "invalid_input"),
                new Case("words", array(100_000, i -> "\"w" + i + "\""), "invalid_input"),
                new Case("closed", "{\"" + megabyte + "\":1}", "invalid_input"));
        List<Call> calls = cases.stream()
                .map(each -> new Call(each.tool(), "{\"value\":" + each.value() + "}"))
                .toList();
        EchoSite site = new EchoSite(Path.of("src/test/resources/examples/large.yaml"), folder);

        List<Json> onJvm = site.callOnJvm(calls);

        assertThat(onJvm)
                .map(Envelopes::verdict)
                .isEqualTo(cases.stream().map(Case::verdict).toList());
        assertThat(onJvm)
                .map(envelope -> Envelopes.member(envelope, "error"))
                .filteredOn(error -> error != null)
                .allSatisfy(error -> {
                    assertThat(error.toString().length()).isLessThan(5000);
                    Json violations = Envelopes.member(Envelopes.member(error, "details"), "violations");
                    assertThat(((JsonArray) violations).size()).isBetween(1, 20);
                });
        assertThat(site.callIn(CHROMIUM, calls).equals(onJvm))
                .as("Chromium gives the same envelopes")
                .isTrue();
    }

    private static String array(int size, IntFunction<String> item) {
        return IntStream.range(0, size).mapToObj(item).collect(Collectors.joining(",", "[", "]"));
    }

    /** "Aa" and "BB" have the same hash code, and so have all these strings. */
    private static String collidingString(int number) {
        return IntStream.range(0, 15)
                .mapToObj(bit -> (number >> bit & 1) == 0 ? "Aa" : "BB")
                .collect(Collectors.joining("", "\"", "\""));
    }

    private static String nested(String innermost) {
        return "{\"next\":".repeat(63) + innermost + "}".repeat(63);
    }
}
