package dev.webmcp4j.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.testkit.Chromium;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each spec in {@code examples/} has a transcript beside it: a call after {@code >}, and on the next line, after
 * {@code <}, what the handler gets or the message that the agent gets. On a failure, the transcript as it came out is
 * in {@code target/}.
 */
class ExamplesIT {
    private static final Path EXAMPLES = Path.of("src/test/resources/examples");

    @RegisterExtension
    static final Chromium CHROMIUM = Chromium.current();

    @ParameterizedTest
    @ValueSource(strings = {"checks", "repair"})
    void answersAreThoseOfTheTranscriptOnBothPlatforms(String example, @TempDir Path folder) throws Exception {
        String expected = Files.readString(EXAMPLES.resolve(example + ".calls"));
        List<Call> calls = expected.lines()
                .filter(line -> line.startsWith("> "))
                .map(line -> line.split(" ", 3))
                .map(words -> new Call(words[1], words[2]))
                .toList();
        EchoSite site = new EchoSite(EXAMPLES.resolve(example + ".yaml"), folder);

        List<Json> onJvm = site.callOnJvm(calls);
        Iterator<Json> answers = onJvm.iterator();
        String actual = expected.lines()
                .filter(line -> !line.startsWith("< "))
                .map(line -> line.startsWith("> ") ? line + "\n< " + answer(answers.next()) + "\n" : line + "\n")
                .collect(Collectors.joining());
        Files.writeString(Path.of("target", example + ".calls"), actual);

        assertThat(actual).isEqualTo(expected);
        assertThat(site.callIn(CHROMIUM, calls)).containsExactlyElementsOf(onJvm);
    }

    private static String answer(Json envelope) {
        Json error = Envelopes.member(envelope, "error");
        return error == null
                ? Envelopes.member(envelope, "result").toString()
                : Envelopes.text(error, "code") + ": " + Envelopes.text(error, "message");
    }
}
