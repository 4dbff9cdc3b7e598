package dev.webmcp4j.generator.typescript;

import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.StringNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The one way for a spec's text into TypeScript. */
final class Syntax {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_$][\\w$]*");

    private Syntax() {}

    /** JSON text is also the type of just that value. */
    static String literal(Node value) {
        return value.toJson().replace("\u2028", "\\u2028").replace("\u2029", "\\u2029");
    }

    static String literal(String text) {
        return literal(StringNode.of(text));
    }

    static String key(String name) {
        return IDENTIFIER.matcher(name).matches() ? name : literal(name);
    }

    /** A doc comment and its line break, or nothing if there is nothing to say. */
    static String comment(String text, List<String> tags) {
        String safe = text.strip().replace("@", "\\@");
        List<String> lines = (safe + "\n" + String.join("\n", tags))
                .strip()
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}&&[^\\n]]", " ")
                .replace("*/", "*\\/")
                .lines()
                .toList();
        if (lines.size() <= 1) {
            return lines.isEmpty() ? "" : "/** " + lines.get(0) + " */\n";
        }
        return lines.stream()
                .map(line -> (" * " + line).stripTrailing())
                .collect(Collectors.joining("\n", "/**\n", "\n */\n"));
    }

    static String indent(String text) {
        return text.replaceAll("(?m)^(?=.)", "  ");
    }
}
