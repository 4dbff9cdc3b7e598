package dev.webmcp4j.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The public JSON Schema Test Suite for 2020-12. Each of its schemas becomes the {@code value} of one tool's input. */
class SuiteIT {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    /** What the build refuses: dynamic references, references to a meta-schema, and a meta-schema of one's own. */
    private static final Pattern REFUSED =
            Pattern.compile("\\$dynamic|\"\\$ref\":\"https?://json-schema\\.org|\"\\$schema\":\"http://localhost");

    @RegisterExtension
    static final Chromium CHROMIUM = Chromium.current();

    private static Path suite;

    @TempDir
    Path folder;

    private record Case(String group, String description, Call call, boolean valid) {}

    @BeforeAll
    static void findTheSuite() {
        String data = System.getProperty("webmcp.testData", "");
        if (data.isEmpty()) {
            System.err.println("SKIPPED: the JSON Schema Test Suite, because -Dwebmcp.testData is not set");
        }
        assumeTrue(!data.isEmpty(), "-Dwebmcp.testData is not set");
        suite = Path.of(data, "json-schema-suite").toAbsolutePath();
    }

    @Test
    void everyRequiredCaseGetsItsVerdict() throws Exception {
        List<Path> files;
        try (Stream<Path> all = Files.list(tests())) {
            files = all.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith("dynamicRef.json"))
                    .sorted()
                    .toList();
        }
        assertThat(wrongVerdicts(files, "annotate", 1242)).isEmpty();
    }

    @Test
    void optionalCasesGetTheirVerdictsButForPunycode() throws Exception {
        Stream<String> formats = Stream.of(
                        "date-time",
                        "date",
                        "time",
                        "duration",
                        "email",
                        "hostname",
                        "ipv4",
                        "ipv6",
                        "uri",
                        "uri-reference",
                        "uuid")
                .map(format -> "format/" + format);
        Stream<String> others = Stream.of(
                "ecmascript-regex",
                "non-bmp-regex",
                "anchor",
                "id",
                "no-schema",
                "refOfUnknownKeyword",
                "unknownKeyword");
        List<Path> files = Stream.concat(formats, others)
                .map(name -> tests().resolve("optional/" + name + ".json"))
                .toList();

        // A host name's xn-- labels are not decoded, so those that IDNA2008 forbids are accepted.
        assertThat(wrongVerdicts(files, "assert", 598))
                .hasSize(23)
                .allMatch(wrong -> wrong.group().contains("A-label") && !wrong.valid());
    }

    private List<Case> wrongVerdicts(List<Path> files, String formats, int expectedCases) throws Exception {
        List<Case> cases = new ArrayList<>();
        EchoSite site = new EchoSite(writeSpec(files, formats, cases), folder);
        assertThat(cases.size()).isEqualTo(expectedCases);
        List<Call> calls = cases.stream().map(Case::call).toList();

        List<Json> onJvm = site.callOnJvm(calls);
        assertThat(site.callIn(CHROMIUM, calls)).containsExactlyElementsOf(onJvm);
        return IntStream.range(0, cases.size())
                .filter(i -> !Envelopes.verdict(onJvm.get(i))
                        .equals(Envelopes.verdictFor(cases.get(i).valid())))
                .mapToObj(cases::get)
                .toList();
    }

    private Path writeSpec(List<Path> files, String formats, List<Case> cases) throws IOException {
        ObjectNode spec = JSON.createObjectNode().put("formats", formats);
        spec.putObject("schemaLocations").put("http://localhost:1234/", suite.resolve("remotes") + "/");
        for (Path file : files) {
            for (JsonNode group : JSON.readTree(file)) {
                if (REFUSED.matcher(group.get("schema").toString()).find()) {
                    continue;
                }
                String tool = "group" + spec.withArray("tools").size();
                String description =
                        file.getFileName() + ": " + group.get("description").asString();
                Files.writeString(
                        folder.resolve(tool + ".json"), group.get("schema").toString());
                ObjectNode input = spec.withArray("tools")
                        .addObject()
                        .put("name", tool)
                        .put("description", description)
                        .putObject("inputSchema")
                        .put("type", "object");
                input.putArray("required").add("value");
                input.putObject("properties").putObject("value").put("$ref", tool + ".json");
                for (JsonNode test : group.get("tests")) {
                    Call call = new Call(tool, "{\"value\":" + test.get("data") + "}");
                    cases.add(new Case(
                            description,
                            test.get("description").asString(),
                            call,
                            test.get("valid").asBoolean()));
                }
            }
        }
        return Files.writeString(folder.resolve("suite.json"), spec.toString());
    }

    private static Path tests() {
        return suite.resolve("tests/draft2020-12");
    }
}
