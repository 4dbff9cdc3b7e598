package dev.webmcp4j.schema;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.webmcp4j.pattern.EcmaPattern;
import java.util.function.Predicate;

/** networknt's verdicts on JSON text, which owe nothing to the model. */
public final class Oracle {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            registry -> registry.schemaRegistryConfig(SchemaRegistryConfig.builder()
                    .regularExpressionFactory(source -> EcmaPattern.compile(source)::test)
                    .build()));

    private Oracle() {}

    public static Predicate<String> of(String schema) {
        var compiled = REGISTRY.getSchema(schema);
        return value -> compiled.validate(value, InputFormat.JSON).isEmpty();
    }
}
