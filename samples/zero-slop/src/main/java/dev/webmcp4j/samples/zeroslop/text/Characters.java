package dev.webmcp4j.samples.zeroslop.text;

/** Classes of characters. Outside the text, every position reads as a space. */
final class Characters {
    private Characters() {}

    static int at(String text, int index) {
        return index >= 0 && index < text.length() ? text.codePointAt(index) : ' ';
    }

    static int before(String text, int index) {
        return index > 0 ? text.codePointBefore(index) : ' ';
    }

    static boolean isAnyOf(String characters, int c) {
        return characters.indexOf(c) >= 0;
    }

    /** Spelled out, because TeaVM and the JVM disagree on what whitespace is. */
    static boolean isSpace(int c) {
        return c <= ' ' || (c >= 0x2000 && c <= 0x200A) || c == 0xA0 || c == 0x202F || c == 0x3000;
    }

    /** A letter, a digit, or an accent on one, in a script that puts spaces between its words. */
    static boolean isWordPart(int c) {
        if (c < 0x80) {
            // In TeaVM, each of the questions below searches a table.
            return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        }
        if (isIdeograph(c)) {
            return false;
        }
        int type = Character.getType(c);
        boolean accent = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
        boolean emojiSelector = c == 0xFE0F;
        return Character.isLetterOrDigit(c) || (accent && !emojiSelector);
    }

    /** Chinese and Japanese characters, each of which counts as a word. */
    static boolean isIdeograph(int c) {
        return (c >= 0x3040 && c <= 0x9FFF) || (c >= 0x20000 && c <= 0x3FFFF);
    }

    /** Whether a line ends with this character: LF, or a CR that no LF follows. */
    static boolean endsLine(String text, int index) {
        char c = text.charAt(index);
        return c == '\n' || (c == '\r' && at(text, index + 1) != '\n');
    }
}
