package dev.webmcp4j.conformance;

import static dev.webmcp4j.conformance.RandomJson.NODES;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.schema.contract.Contracts;
import dev.webmcp4j.testkit.Chromium;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Properties of seeded random schemas and values. Try another seed with {@code -Dseed}. */
class RandomSchemasIT {
    private static final int SCHEMAS = 300;
    private static final int VALUES_A_SCHEMA = 25;
    private static final SchemaRegistry NETWORKNT =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    @RegisterExtension
    static final Chromium CHROMIUM = Chromium.current();

    private static final Map<String, JsonNode> INPUTS = new LinkedHashMap<>();
    private static final List<Call> CALLS = new ArrayList<>();
    private static EchoSite site;
    private static List<Json> onJvm;

    @BeforeAll
    static void callEachWithValuesNearIt(@TempDir Path folder) throws Exception {
        Random random = new Random(Long.getLong("seed", 1));
        RandomJson values = new RandomJson(random);
        ObjectNode spec = NODES.objectNode();
        for (int i = 0; i < SCHEMAS; i++) {
            boolean withDefaults = i % 3 == 0;
            String name = (withDefaults ? "filled" : "plain") + i;
            ObjectNode input = new RandomSchemas(random, withDefaults).input();
            INPUTS.put(name, input);
            spec.withArray("tools")
                    .addObject()
                    .put("name", name)
                    .put("description", name)
                    .set("inputSchema", input);
            for (int j = 0; j < VALUES_A_SCHEMA; j++) {
                CALLS.add(new Call(name, "{\"value\":" + values.near(input.at("/properties/value"), input, 4) + "}"));
            }
        }
        site = new EchoSite(Files.writeString(folder.resolve("random.json"), spec.toPrettyString()), folder);
        onJvm = site.callOnJvm(CALLS);
    }

    @Test
    void bothVerdictsAreCommon() {
        assertThat(onJvm.stream().collect(Collectors.groupingBy(Envelopes::verdict, Collectors.counting())))
                .containsOnlyKeys("valid", "invalid_input")
                .allSatisfy((verdict, count) -> assertThat(count).isGreaterThan(CALLS.size() / 4));
    }

    @Test
    void verdictsAreNetworknts() {
        Map<String, Schema> oracles = new LinkedHashMap<>();
        INPUTS.forEach((name, input) -> oracles.put(name, NETWORKNT.getSchema(input)));
        assertAgreement(oracles);
    }

    @Test
    void theAdvertisedSchemaAgreesWithTheEnforcedOne() {
        assertAgreement(site.model().tools().stream()
                .collect(Collectors.toMap(
                        tool -> tool.name(), tool -> NETWORKNT.getSchema(Contracts.schema(tool.inputSchema())))));
    }

    @Test
    void decodingAndEncodingLosesNothing() {
        for (int i = 0; i < CALLS.size(); i++) {
            Json result = Envelopes.member(onJvm.get(i), "result");
            if (result != null && CALLS.get(i).tool().startsWith("plain")) {
                assertThat(result)
                        .as(describe(i))
                        .isEqualTo(Json.parse(CALLS.get(i).input()));
            }
        }
    }

    @Test
    void javaScriptHandlersInChromiumSeeWhatJavaHandlersOnTheJvmSee() throws Exception {
        List<Json> inChromium = site.callIn(CHROMIUM, CALLS);
        for (int i = 0; i < CALLS.size(); i++) {
            assertThat(inChromium.get(i)).as(describe(i)).isEqualTo(onJvm.get(i));
        }
    }

    private static void assertAgreement(Map<String, Schema> oracles) {
        for (int i = 0; i < CALLS.size(); i++) {
            Call call = CALLS.get(i);
            boolean valid = oracles.get(call.tool())
                    .validate(call.input(), InputFormat.JSON)
                    .isEmpty();
            assertThat(Envelopes.verdict(onJvm.get(i))).as(describe(i)).isEqualTo(Envelopes.verdictFor(valid));
        }
    }

    private static String describe(int call) {
        return CALLS.get(call) + " under " + INPUTS.get(CALLS.get(call).tool()) + " gave " + onJvm.get(call);
    }
}
