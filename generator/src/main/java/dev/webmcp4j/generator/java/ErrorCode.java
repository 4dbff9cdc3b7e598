package dev.webmcp4j.generator.java;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.webmcp4j.generator.checks.Literals;
import dev.webmcp4j.generator.types.ErrorType;
import dev.webmcp4j.generator.types.Fields;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The record of an error code: its message, and then its details. */
final class ErrorCode {
    private ErrorCode() {}

    static TypeSpec.Builder of(Context context, ErrorType error) {
        Components details = new Components(context, error.details().orElse(Fields.NONE));
        TypeSpec.Builder record = RecordCode.declare(
                        context, List.of(Specs.parameter(Library.STRING, "message")), details)
                .addField(context.codec(
                        read(context, details), CodeBlock.of("return $T.write(value);\n", Library.ERRORS)))
                .addMethod(Specs.override(Modifier.PUBLIC, Library.STRING, "code")
                        .addCode(Specs.returning(Literals.string(error.code())))
                        .build());
        if (error.details().isPresent()) {
            record.addMethod(
                    Specs.override(Modifier.PUBLIC, Library.generic(Library.OPTIONAL, Library.JSON_OBJECT), "details")
                            .addCode("return $T.of($L);\n", Library.OPTIONAL, details.write("this"))
                            .build());
        }
        return record;
    }

    private static CodeBlock read(Context context, Components details) {
        List<CodeBlock> arguments = new ArrayList<>(details.reads());
        arguments.add(0, CodeBlock.of("$T.message(json)", Library.ERRORS));
        return CodeBlock.builder()
                .add(details.openReader(CodeBlock.of("$T.details(json)", Library.ERRORS)))
                .add(Specs.returning(Specs.construct(context.self(), arguments)))
                .build();
    }
}
