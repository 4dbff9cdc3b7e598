package dev.webmcp4j.generator.checks;

import com.palantir.javapoet.CodeBlock;
import dev.webmcp4j.schema.model.NumberKeywords;
import java.math.BigDecimal;
import java.util.Optional;

/** The keywords for numbers. */
final class NumberCode {
    private NumberCode() {}

    static CodeBlock calls(NumberKeywords numbers) {
        return CodeBlock.builder()
                .add(call("minimum", numbers.minimum()))
                .add(call("exclusiveMinimum", numbers.exclusiveMinimum()))
                .add(call("maximum", numbers.maximum()))
                .add(call("exclusiveMaximum", numbers.exclusiveMaximum()))
                .add(call("multipleOf", numbers.multipleOf()))
                .build();
    }

    private static CodeBlock call(String keyword, Optional<BigDecimal> limit) {
        return limit.map(number -> CodeBlock.of("$Z.$N($L)", keyword, Literals.number(number)))
                .orElse(CodeBlock.of(""));
    }
}
