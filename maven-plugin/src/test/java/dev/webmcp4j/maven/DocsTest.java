package dev.webmcp4j.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the manual's examples to the projects that the real builds run. */
class DocsTest {
    private static final Project STARTER = new Project(Path.of("src/main/resources/dev/webmcp4j/maven/init"));

    @ParameterizedTest
    @CsvSource({"plugin.md, xml", "testing.md, xml", "testing.md, java"})
    void eachLineOfAnExampleIsInTheStarter(String page, String language) throws IOException {
        StringBuilder starter = new StringBuilder();
        for (String template : STARTER.files("")) {
            starter.append(STARTER.read(template));
        }
        String text = starter.toString()
                .replace("[=javaPackage]", "com.example")
                .replace("[=version]", System.getProperty("it.version"))
                .replaceAll("\\s", "");

        assertThat(examples(page, language).stream().flatMap(String::lines))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(text).contains(line.replaceAll("\\s", "")));
    }

    static List<String> examples(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
