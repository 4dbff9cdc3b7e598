package dev.webmcp4j.generator.java;

import com.palantir.javapoet.CodeBlock;
import dev.webmcp4j.generator.types.Notes;
import dev.webmcp4j.generator.types.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one way for a spec's text into a comment, where it can end nothing, start no tag and be no markup. */
final class Javadoc {
    private static final int WIDTH = 100;
    private static final int LONGEST_DEFAULT = 60;

    private static final Pattern BLANK_LINE = Pattern.compile("\\R\\h*\\R");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Javadoc() {}

    static CodeBlock of(Notes notes) {
        return of(textOf(notes));
    }

    static CodeBlock of(String text) {
        String paragraphs = BLANK_LINE
                .splitAsStream(text.strip())
                .filter(paragraph -> !paragraph.isBlank())
                .map(Javadoc::lines)
                .collect(Collectors.joining("\n\n<p>"));
        return paragraphs.isEmpty() ? CodeBlock.of("") : CodeBlock.of("$L\n", paragraphs);
    }

    /** Empty if there is nothing to say. */
    static CodeBlock param(String name, Property property) {
        String text = escape(textOf(property));
        return text.isBlank() ? CodeBlock.of("") : CodeBlock.of("$L\n", wrap("@param " + name + " " + text, "    "));
    }

    static String textOf(Property property) {
        Optional<String> fallback = property.defaultValue()
                .map(value -> value.toJson())
                .filter(json -> json.length() <= LONGEST_DEFAULT)
                .map(json -> "Default: " + json + ".");
        String text = textOf(property.notes());
        boolean unfinished = fallback.isPresent() && !text.isEmpty() && !text.matches("(?s).*[.!?。]");
        return (text + (unfinished ? ". " : " ") + fallback.orElse("")).strip();
    }

    /** Not the annotation, which would make a warning of each use, in generated code too. */
    private static String textOf(Notes notes) {
        return ((notes.deprecated() ? "Deprecated. " : "") + notes.description().orElse("")).strip();
    }

    /** Line breaks are kept, since descriptions often hold lists. */
    private static String lines(String paragraph) {
        return Stream.of(paragraph.split("\\R"))
                .map(line -> wrap(escape(line), ""))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static String escape(String text) {
        return INVISIBLE
                .matcher(text)
                .replaceAll(" ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("*/", "*&#47;")
                .replace("\\u", "&#92;u");
    }

    private static String wrap(String text, String indent) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String word : text.strip().split(" +")) {
            if (!line.isEmpty() && line.length() + word.length() >= WIDTH) {
                lines.add(line.toString());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(word);
        }
        lines.add(line.toString());
        return String.join("\n" + indent, lines);
    }
}
