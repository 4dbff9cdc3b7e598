package dev.webmcp4j.generator.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.webmcp4j.generator.Compiled;
import dev.webmcp4j.generator.Specs;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.runtime.InvalidValueException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What exporters write gets the types that it would have had if written by hand. */
class ExportedTest {
    private static Compiled exported;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        exported = Compiled.of(folder, Specs.resource("java/exported.yaml"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            PydanticInput           | Optional<PydanticInput> parent, PydanticInput.Cover cover, JsonObject additionalProperties
            Zod4Input               | Zod4Input.Menu menu, long count
            Zod4Input.Menu          | String label, List<Zod4Input.Menu> entries
            Zod3Input               | Optional<Zod3Input.From> from, Optional<Zod3Input.From> to, Maybe<String> note
            GoInput                 | Maybe<List<String>> tags, Optional<Long> size, Optional<Json> extra
            DotnetInput             | Optional<DotnetInput.Unit> unit, DotnetInput.Shape shape, JsonObject additionalProperties
            DotnetInput.Shape.Group | Optional<DotnetInput.Shape> first, JsonObject additionalProperties
            """)
    void recordHasItsComponents(String record, String components) {
        assertThat(exported.components(record)).isEqualTo(components);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            pydantic | {"cover":{"kind":"plain"},"parent":{"cover":{"kind":"photo","url":"u"},"parent":null}}
            zod4     | {"menu":{"label":"a","entries":[{"label":"b","entries":[]}]},"count":-1}
            zod3     | {"from":[1,2],"to":[3,4],"note":null}
            go       | {"tags":null,"size":4294967296,"extra":[{}]}
            dotnet   | {"unit":null,"shape":{"$type":"group","first":{"$type":"circle","radius":1}}}
            """)
    void decodingThenEncodingLosesNothing(String tool, String input) {
        assertThat(exported.roundTrip(tool, Json.parse(input))).isEqualTo(Json.parse(input));
    }

    @Test
    void objectClosedWithNotNamesTheNearestProperty() {
        assertThatExceptionOfType(InvalidValueException.class)
                .isThrownBy(() -> exported.codec("GoInput").parse("{\"tag\": []}"))
                .withMessageContaining("tags");
    }
}
