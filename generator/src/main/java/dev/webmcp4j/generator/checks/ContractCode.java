package dev.webmcp4j.generator.checks;

import com.palantir.javapoet.CodeBlock;
import dev.webmcp4j.schema.contract.Contracts;
import dev.webmcp4j.schema.model.Schema;
import dev.webmcp4j.schema.model.Tool;
import dev.webmcp4j.schema.model.Toolset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The statements that return a tool's or a toolset's contract. */
record ContractCode(Toolset toolset, Scope shared) {
    private static final CodeBlock NONE = CodeBlock.of("null");

    CodeBlock toolset(List<CodeBlock> tools) {
        Toolset.Limits limits = toolset.limits();
        return returnNew(
                CodeBlock.of("$T", RuntimeTypes.TOOLSET_CONTRACT),
                Literals.string(toolset.name()),
                CodeBlock.of("/* isErrorEnvelope= */ $L", toolset.envelope() == Toolset.Envelope.IS_ERROR),
                CodeBlock.of("/* retireOnClose= */ $L", toolset.retireOnClose()),
                CodeBlock.of(
                        "new $T($L, $L, $L)",
                        RuntimeTypes.LIMITS,
                        limits.inputBytes(),
                        limits.resultBytes(),
                        limits.depth()),
                toolset.repair() ? CodeBlock.of("new $T($L)", RuntimeTypes.REPAIR, limits.depth()) : NONE,
                ruleOrAnything(toolset.bound(), named("bound", shared.home())),
                list(tools));
    }

    CodeBlock tool(Tool tool, RuleClass home) {
        return returnNew(
                CodeBlock.of("$T", RuntimeTypes.TOOL_CONTRACT),
                Literals.string(tool.name()),
                Literals.string(Contracts.descriptor(toolset, tool)),
                input(tool.inputSchema(), named("input", home)),
                ruleOrAnything(tool.outputSchema(), named("result", home)),
                errors(tool),
                policy(tool.policy()));
    }

    private CodeBlock input(Schema schema, Scope scope) {
        RuleClass.Member input = scope.rules().method(schema, scope);
        if (toolset.boundNames().isEmpty()) {
            return input.reference();
        }
        return scope.rules()
                .method(scope.then("without bound"), 2, inner -> CodeBlock.builder()
                        .add("it.ifObject().refusesBound($L);\n", Literals.strings(toolset.boundNames()))
                        .add("$L(it);\n", input.from(inner.home()))
                        .build())
                .reference();
    }

    private CodeBlock errors(Tool tool) {
        List<CodeBlock> errors = new ArrayList<>();
        tool.errors()
                .forEach(error -> errors.add(error(
                        error.code(),
                        error.details()
                                .map(details -> rule(details, named(error.code(), shared.home())))
                                .orElse(NONE))));
        tool.builtInErrors().forEach(code -> errors.add(error(code, NONE)));
        return list(errors);
    }

    private static CodeBlock error(String code, CodeBlock details) {
        return CodeBlock.of("new $T($S, $L)", RuntimeTypes.ERROR_CONTRACT, code, details);
    }

    private static CodeBlock policy(Tool.Policy policy) {
        return CodeBlock.of(
                "new $T($L, $L, $L, $L, $L)",
                RuntimeTypes.POLICY,
                policy.runsOn() == Tool.RunsOn.SERVER,
                policy.deadline().orElse(Duration.ZERO).toMillis(),
                policy.exclusive(),
                policy.requiresCancellation(),
                policy.confirm().map(Literals::string).orElse(NONE));
    }

    private Scope named(String name, RuleClass home) {
        return new Scope(shared.rules(), home, Words.of(name));
    }

    private static CodeBlock ruleOrAnything(Optional<Schema> schema, Scope scope) {
        return schema.map(present -> rule(present, scope)).orElse(CodeBlock.of("$T::anything", RuntimeTypes.RULE));
    }

    private static CodeBlock rule(Schema schema, Scope scope) {
        return scope.rules().method(schema, scope).reference();
    }

    /** {@code List.of} would link a class for each length into a bundle. */
    private static CodeBlock list(List<CodeBlock> items) {
        return CodeBlock.of("$T.asList($L)", Arrays.class, Literals.arguments(items));
    }

    private static CodeBlock returnNew(CodeBlock type, CodeBlock... arguments) {
        return CodeBlock.builder()
                .addStatement("return new $L(\n$L)", type, CodeBlock.join(List.of(arguments), ",\n"))
                .build();
    }
}
