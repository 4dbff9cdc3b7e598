package dev.webmcp4j.generator.checks;

import com.palantir.javapoet.CodeBlock;
import dev.webmcp4j.schema.model.BooleanNode;
import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.NullNode;
import dev.webmcp4j.schema.model.NumberNode;
import dev.webmcp4j.schema.model.StringNode;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A spec's values as Java expressions. */
public final class Literals {
    /** A class file holds a string of 65,535 bytes, and a character takes up to three. */
    private static final int LONGEST_CONSTANT = 20_000;

    /** JavaPoet leaves these two unescaped, and then takes them for line breaks. */
    private static final Pattern AROUND_LINE_SEPARATOR = Pattern.compile("(?=[\\u2028\\u2029])|(?<=[\\u2028\\u2029])");

    private Literals() {}

    /** A {@code String} of any length. */
    public static CodeBlock string(String text) {
        CodeBlock.Builder code = CodeBlock.builder().add(piece(text, 0));
        for (int start = LONGEST_CONSTANT; start < text.length(); start += LONGEST_CONSTANT) {
            // The compiler would join the operands of + into one constant again.
            code.add("$Z.concat($L)", piece(text, start));
        }
        return code.build();
    }

    /** Arguments of type {@code String}. */
    public static CodeBlock strings(Collection<String> texts) {
        return arguments(texts.stream().map(Literals::string).toList());
    }

    /** An {@code int} if the number is one, and otherwise a {@code double}. */
    public static CodeBlock number(BigDecimal number) {
        double value = number.doubleValue();
        if (value == (int) value) {
            return CodeBlock.of("$L", Integer.toString((int) value));
        }
        // Not Double.toString, whose digits differ between JDKs.
        String text = number.scale() < 0 && number.scale() > -10 ? number.toPlainString() : number.toString();
        return CodeBlock.of("$L", text.contains(".") || text.contains("E") ? text : text + ".0");
    }

    /** A {@code Json}. An array or an object is parsed by the expression, so keep it in a constant. */
    public static CodeBlock json(Node value) {
        if (value instanceof StringNode string) {
            return CodeBlock.of("$T.of($L)", RuntimeTypes.JSON, string(string.value()));
        } else if (value instanceof NumberNode number) {
            return CodeBlock.of("$T.of($L)", RuntimeTypes.JSON, number(number.value()));
        } else if (value instanceof BooleanNode flag) {
            return CodeBlock.of("$T.of($L)", RuntimeTypes.JSON, flag.value());
        } else if (value instanceof NullNode) {
            return CodeBlock.of("$T.INSTANCE", RuntimeTypes.JSON_NULL);
        }
        return CodeBlock.of("$T.parse($L)", RuntimeTypes.JSON, string(value.toJson()));
    }

    static CodeBlock arguments(Collection<CodeBlock> arguments) {
        return CodeBlock.join(arguments, ",$W");
    }

    private static CodeBlock piece(String text, int start) {
        String piece = text.substring(start, Math.min(text.length(), start + LONGEST_CONSTANT));
        if (piece.indexOf('\u2028') < 0 && piece.indexOf('\u2029') < 0) {
            return CodeBlock.of("$S", piece);
        }
        return Stream.of(AROUND_LINE_SEPARATOR.split(piece))
                .map(part -> switch (part) {
                    case "\u2028" -> CodeBlock.of("\"\\u2028\"");
                    case "\u2029" -> CodeBlock.of("\"\\u2029\"");
                    default -> CodeBlock.of("$S", part);
                })
                .collect(CodeBlock.joining(" + "));
    }
}
