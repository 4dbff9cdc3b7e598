package dev.webmcp4j.samples.zeroslop.text;

import java.util.ArrayList;
import java.util.List;

/** Splits a text into Markdown's blocks, as far as an editor must: prose, and the lines that it has to leave alone. */
final class Blocks {
    private static final int CODE_INDENT = 4;

    /** A paragraph with the spacing after it; or, if verbatim, front matter, code or a block quotation. */
    record Block(String text, boolean verbatim) {}

    private final String text;
    private final List<Block> blocks = new ArrayList<>();
    private int taken;

    private Blocks(String text) {
        this.text = text;
    }

    static List<Block> of(String text) {
        return new Blocks(text).split();
    }

    private List<Block> split() {
        boolean inParagraph = false;
        for (int line = 0; line < text.length(); ) {
            int first = skipIndent(line);
            int end = lineEnd(first);
            boolean indented = first - line >= CODE_INDENT || text.charAt(line) == '\t';
            if (first == end) {
                inParagraph = false;
            } else if (isFence(first, end) || (line == 0 && hasFrontMatter())) {
                end = fenceEnd(first);
                takeVerbatim(first, end);
                inParagraph = false;
            } else if (text.charAt(first) == '>' || (indented && !inParagraph)) {
                takeVerbatim(first, end);
                inParagraph = false;
            } else if (!inParagraph) {
                take(first, false);
                inParagraph = true;
            }
            line = nextLine(end);
        }
        take(text.length(), false);
        return blocks;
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
        int mark = Characters.at(text, first);
        int end = first;
        while (Characters.isAnyOf("`~-", mark) && Characters.at(text, end) == mark) {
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
        while (index < text.length() && Characters.isAnyOf(" \t", text.charAt(index))) {
            index++;
        }
        return index;
    }

    private int lineEnd(int from) {
        int index = from;
        while (index < text.length() && !Characters.isAnyOf("\r\n", text.charAt(index))) {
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
