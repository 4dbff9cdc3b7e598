package dev.webmcp4j.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.schema.contract.Contracts;
import dev.webmcp4j.schema.model.Schema;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxTest {
    private static final String YAML = """
            tools:
              - name: t
                description: |
                  Größe 😀
                  and more
                inputSchema: { type: object }
            """;
    private static final String TOOL =
            "{\n\t\"name\": \"t\",\n\t\"description\": \"Gr\\u00f6ße \\ud83d\\ude00\\nand more\\n\",\n\t\"inputSchema\":\t{\"type\": \"object\"}\n}";

    @TempDir
    Path folder;

    static Stream<List<String>> sameSpecs() {
        return Stream.of(
                List.of("shop.yml", "\uFEFF" + YAML, "UTF-8"),
                List.of("shop.yaml", "\uFEFF" + YAML, "UTF-16LE"),
                List.of("shop.yaml", YAML.replace("\n", "\r\n"), "UTF-8"),
                List.of("shop.yaml", "%YAML 1.2\n---\n# A comment\n\n" + YAML + "---\n", "UTF-8"),
                List.of(
                        "shop.yaml",
                        YAML
                                + "    title: null\n    annotations:\n    icons: [{ src: a.png }]\n    _meta: { theirs: 1 }\nlimits:\n",
                        "UTF-8"),
                List.of("shop.yaml", "{\n\t\"tools\": [" + TOOL + "]\n}", "UTF-8"),
                List.of("shop.json", "\uFEFF{\r\n\t\"tools\": [" + TOOL + "], \"nextCursor\": \"2\"}", "UTF-8"),
                List.of("shop.JSON", "// Saved by hand\n[" + TOOL + ",]", "UTF-8"),
                List.of(
                        "shop.tools.json",
                        "{\"jsonrpc\": \"2.0\", \"id\": 1, \"result\": {\"tools\": [" + TOOL + "]}}",
                        "UTF-8"));
    }

    @ParameterizedTest
    @MethodSource("sameSpecs")
    void howASpecWasSavedChangesNothing(List<String> nameTextAndCharset) throws IOException {
        Path file = Files.writeString(
                Files.createDirectory(folder.resolve("my site")).resolve(nameTextAndCharset.get(0)),
                nameTextAndCharset.get(1),
                Charset.forName(nameTextAndCharset.get(2)));
        assertThat(Contracts.toolsJson(Specs.toolset(file)))
                .isEqualTo(Contracts.toolsJson(Specs.toolset(folder, YAML)));
    }

    @Test
    void scalarsFollowYaml12() {
        Schema schema = Specs.definition(
                folder,
                "S: { const: [NO, on, 12:30, 2027-01-04, 010, 0x1F, 0o17, 1e3, .5, +1, 1_000, ~, True, !!str 1, '1', { 404: a }] }");
        assertThat(schema.values().constant().orElseThrow().toJson())
                .isEqualTo(
                        "[\"NO\",\"on\",\"12:30\",\"2027-01-04\",10,31,15,1000,0.5,1,\"1_000\",null,true,\"1\",\"1\",{\"404\":\"a\"}]");
    }

    @Test
    void ownKeysBeatMergedOnesAndEarlierMergesBeatLaterOnes() {
        Schema schema = Specs.definition(
                folder,
                "A: &a { minimum: 1, maximum: 1 }, B: &b { maximum: 2, multipleOf: 2 }, S: { minimum: 0, <<: [*a, *b] }");
        assertThat(Contracts.schema(schema)).isEqualTo("{\"minimum\":0,\"maximum\":1,\"multipleOf\":2}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a"})
    void anEmojiAtTheEdgeOfTheParsersBufferIsRead(String shift) {
        String text = shift + "😀".repeat(600_000);
        assertThat(Specs.definition(folder, "S: { title: " + text + " }")
                        .annotations()
                        .title())
                .contains(text);
    }
}
