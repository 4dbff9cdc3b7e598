package dev.webmcp4j.samples.zeroslop.text;

import static dev.webmcp4j.samples.zeroslop.text.Characters.at;
import static dev.webmcp4j.samples.zeroslop.text.Characters.isAnyOf;

import java.util.ArrayList;
import java.util.List;

/** Splits a text into Markdown's blocks, as far as an editor must: prose, and the lines that it has to leave alone. */
final class Blocks {
    private static final int CODE_INDENT = 4;

    /** A paragraph with the spacing after it; or, if verbatim, front matter, code or a block quotation. */
    record Block(String text, boolean verbatim) {}

    /** What the last line leaves open for the next one to continue. */
    private enum Open {
        NOTHING,
        PARAGRAPH,
        QUOTATION
    }

    private final String text;
    private final Enclosures enclosures;
    private final List<Block> blocks = new ArrayList<>();
    private int taken;

    private Blocks(String text) {
        this.text = text;
        this.enclosures = new Enclosures(text);
    }

    static List<Block> of(String text) {
        return new Blocks(text).split();
    }

    private List<Block> split() {
        Open open = Open.NOTHING;
        for (int line = 0; line < text.length(); ) {
            int item = skipListMarkers(line);
            int first = skipIndent(item);
            int end = lineEnd(first);
            boolean code = (isIndented(line) && open == Open.NOTHING) || (isIndented(item) && item > line);
            if (skipIndent(line) == end) {
                open = Open.NOTHING;
            } else if (isFence(first, end) || (line == 0 && hasFrontMatter())) {
                end = fenceEnd(first);
                takeVerbatim(first, end);
                open = Open.NOTHING;
            } else if (at(text, first) == '>' || (open == Open.QUOTATION && item == line)) {
                takeVerbatim(first, end);
                open = Open.QUOTATION;
            } else if (code) {
                takeVerbatim(skipIndent(line), end);
                open = Open.NOTHING;
            } else {
                if (open != Open.PARAGRAPH) {
                    take(skipIndent(line), false);
                }
                end = proseLineEnd(first);
                open = Open.PARAGRAPH;
            }
            line = nextLine(end);
        }
        take(text.length(), false);
        return blocks;
    }

    /** A list item holds blocks of its own, after a marker such as "- " or "1. ". */
    private int skipListMarkers(int line) {
        int item = line;
        while (true) {
            int first = skipIndent(item);
            int mark = first;
            while (Character.isDigit(at(text, mark))) {
                mark++;
            }
            if (!isAnyOf(mark == first ? "-*+" : ".)", at(text, mark))
                    || mark + 1 == text.length()
                    || !isAnyOf(" \t", text.charAt(mark + 1))) {
                return item;
            }
            item = mark + 2;
        }
    }

    /** An element such as {@code <pre>} stays in one paragraph, whatever lines it holds. */
    private int proseLineEnd(int first) {
        boolean inCode = false;
        int index = first;
        while (index < text.length() && !isAnyOf("\r\n", text.charAt(index))) {
            inCode ^= text.charAt(index) == '`';
            index = text.charAt(index) == '<' && !inCode
                    ? Math.max(index + 1, enclosures.elementEnd(index))
                    : index + 1;
        }
        return index;
    }

    private boolean isIndented(int from) {
        return skipIndent(from) - from >= CODE_INDENT || at(text, from) == '\t';
    }

    private boolean isFence(int first, int end) {
        int length = fenceLength(first);
        return length >= 3
                && text.charAt(first) != '-'
                && !text.substring(first + length, end).contains("`");
    }

    private boolean hasFrontMatter() {
        return text.startsWith("---") && lineEnd(0) == 3 && fenceEnd(0) < text.length();
    }

    private int fenceLength(int first) {
        int mark = at(text, first);
        int end = first;
        while (isAnyOf("`~-", mark) && at(text, end) == mark) {
            end++;
        }
        return end - first;
    }

    /** A fence that is never closed runs to the end of the text. */
    private int fenceEnd(int opening) {
        String fence = text.substring(opening, opening + fenceLength(opening));
        for (int line = nextLine(lineEnd(opening)); line < text.length(); line = nextLine(lineEnd(line))) {
            int first = skipIndent(line);
            if (text.startsWith(fence, first) && skipIndent(first + fenceLength(first)) == lineEnd(first)) {
                return lineEnd(first);
            }
        }
        return text.length();
    }

    private int skipIndent(int from) {
        int index = from;
        while (index < text.length() && isAnyOf(" \t", text.charAt(index))) {
            index++;
        }
        return index;
    }

    private int lineEnd(int from) {
        int index = from;
        while (index < text.length() && !isAnyOf("\r\n", text.charAt(index))) {
            index++;
        }
        return index;
    }

    private int nextLine(int lineEnd) {
        return lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1);
    }

    private void takeVerbatim(int start, int end) {
        take(start, false);
        take(end, true);
    }

    private void take(int end, boolean verbatim) {
        if (end > taken) {
            blocks.add(new Block(text.substring(taken, end), verbatim));
            taken = end;
        }
    }
}
