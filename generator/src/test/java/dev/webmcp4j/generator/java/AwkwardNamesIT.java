package dev.webmcp4j.generator.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.generator.Compiled;
import dev.webmcp4j.generator.Specs;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.runtime.Codec;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** That awkward.yaml compiles at all is most of this test. */
class AwkwardNamesIT {
    private static final Json HOSTILE = Json.of("*/ \\u000a $T \" \u2028 \0");

    @TempDir
    static Path folder;

    private static Compiled awkward;

    @BeforeAll
    static void compile() {
        awkward = Compiled.of(folder, Specs.resource("java/awkward.yaml"));
    }

    @Test
    void namesKeepTheirSpellingInJson() {
        JsonObject input = (JsonObject) Json.parse("""
                {"ship-to": "a", "ship_to": "b", "class": "c", "hashCode": 1, "additionalProperties": "d", "2fa": "on",
                 "": "", "größe": "groß", "地址": {"地址": "北京"}, "json": "e", "in": "f", "com": "g", "vote": "👍",
                 "url": "a", "uRL": "b", "rule": {"outer": {"n": 1}}, "home": {"n": 2}, "address": {"inner": "h"},
                 "parcel": {"kind": "letter", "to": {"n": 3}}, "__proto__": {}}""");

        assertThat(awkward.roundTrip("names", input)).isEqualTo(input.with("$L", HOSTILE));
    }

    @Test
    void hiddenTypesAreStillTheRightOnes() {
        assertThat(awkward.components("Letter")).startsWith("Optional<Address> to");
        assertThat(awkward.components("NamesInput"))
                .contains("Optional<NamesInput.Address> address, Optional<Address> home");
    }

    @Test
    void detailsMayBeNamedLikeTheErrorsOwnParts() {
        Codec<Object> errors = awkward.codec("NamesError");
        Json error = Json.parse("""
                {"code": "record", "message": "m", "details": {"code": 1, "message": "n", "details": "a", "in": "i"}}""");

        assertThat(errors.encode(errors.decode(error))).isEqualTo(error);
    }
}
