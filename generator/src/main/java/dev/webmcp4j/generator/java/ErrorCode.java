package dev.webmcp4j.generator.java;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.webmcp4j.generator.checks.Literals;
import dev.webmcp4j.generator.types.ErrorType;
import dev.webmcp4j.generator.types.Fields;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The record of an error code: its message, and then its details. */
final class ErrorCode {
    private static final ParameterSpec MESSAGE = Specs.parameter(Library.STRING, "message");

    private ErrorCode() {}

    static TypeSpec.Builder of(Context context, ErrorType error) {
        TypeSpec.Builder record = error.hasViolations() ? withViolations(context) : withDetails(context, error);
        return record.addMethod(Specs.override(Modifier.PUBLIC, Library.STRING, "code")
                .addCode(Specs.returning(Literals.string(error.code())))
                .build());
    }

    private static TypeSpec.Builder withDetails(Context context, ErrorType error) {
        Components details = new Components(context, error.details().orElse(Fields.NONE));
        TypeSpec.Builder record = RecordCode.declare(context, List.of(MESSAGE), details)
                .addField(codec(
                        context,
                        details.openReader(CodeBlock.of("$T.details(json)", Library.ERRORS)),
                        details.reads()));
        return error.details().isPresent() ? record.addMethod(details(details.write("this"))) : record;
    }

    private static TypeSpec.Builder withViolations(Context context) {
        ParameterSpec violations = Specs.parameter(Library.generic(Library.LIST, Library.VIOLATION), "violations");
        CodeBlock read = CodeBlock.of("$T.violations(json)", Library.ERRORS);
        return Specs.record(context.name().simpleName(), List.of(MESSAGE, violations))
                .addField(codec(context, CodeBlock.of(""), List.of(read)))
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(MESSAGE)
                        .addCode("this($N, $T.of());\n", MESSAGE, Library.LIST)
                        .build())
                .addMethod(details(CodeBlock.of("$T.detailsOf($N)", Library.ERRORS, violations)));
    }

    private static FieldSpec codec(Context context, CodeBlock preparation, List<CodeBlock> details) {
        List<CodeBlock> arguments = new ArrayList<>(details);
        arguments.add(0, CodeBlock.of("$T.message(json)", Library.ERRORS));
        return context.codec(
                CodeBlock.of("$L$L", preparation, Specs.returning(Specs.construct(context.self(), arguments))),
                CodeBlock.of("return $T.write(value);\n", Library.ERRORS));
    }

    private static MethodSpec details(CodeBlock object) {
        return Specs.override(Modifier.PUBLIC, Library.generic(Library.OPTIONAL, Library.JSON_OBJECT), "details")
                .addCode("return $T.of($L);\n", Library.OPTIONAL, object)
                .build();
    }
}
