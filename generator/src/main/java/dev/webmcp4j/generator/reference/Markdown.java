package dev.webmcp4j.generator.reference;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one way for a spec's text into Markdown, where it stays text. */
final class Markdown {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+");

    /** An underscore within a word is no markup, and names are full of them. */
    private static final Pattern MARKUP = Pattern.compile(
            "[\\\\`*\\[\\]<>|&~$#]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|^[=+]|^-(?! [\\p{L}\\p{N}])");

    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private Markdown() {}

    /** On one line, as a cell or a heading needs it. */
    static String text(String text) {
        return MARKUP.matcher(oneLine(text).strip()).replaceAll("\\\\$0");
    }

    static String paragraphs(String text) {
        return Stream.of(text.strip().split("\\R")).map(Markdown::text).collect(Collectors.joining("\n"));
    }

    /** For a table's cell, where even in code a bar must be escaped. */
    static String code(String text) {
        int longest = BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(longest + 1);
        String padding = longest > 0 ? " " : "";
        String shown = text.isEmpty() ? "\"\"" : text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
        return fence + padding + shown.replace("|", "\\|") + padding + fence;
    }

    private static String oneLine(String text) {
        return SPACE.matcher(text).replaceAll(" ");
    }
}
