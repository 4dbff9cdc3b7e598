package dev.webmcp4j.pattern;

import static java.lang.Character.MAX_SURROGATE;
import static java.lang.Character.MIN_SUPPLEMENTARY_CODE_POINT;
import static java.lang.Character.MIN_SURROGATE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;

/** What a pattern takes for one character, and how Joni is shown it. */
enum Alphabet {
    /** With the {@code u} flag. */
    CODE_POINTS(Character.MAX_CODE_POINT),
    /** Without it. UTF-8 cannot carry half a pair, so each surrogate has a stand-in past the end of this alphabet. */
    CODE_UNITS(Character.MAX_VALUE);

    private final int last;

    Alphabet(int last) {
        this.last = last;
    }

    byte[] encode(String text) {
        if (this == CODE_POINTS) {
            return text.getBytes(UTF_8);
        }
        StringBuilder units = new StringBuilder(text.length());
        text.chars().forEach(unit -> units.appendCodePoint(Character.isSurrogate((char) unit) ? standIn(unit) : unit));
        return units.toString().getBytes(UTF_8);
    }

    BitSet complement(BitSet characters) {
        BitSet others = (BitSet) characters.clone();
        others.flip(0, last + 1);
        return others;
    }

    /** Joni's syntax for any one of the characters. */
    String anyOf(BitSet characters) {
        BitSet shown = (BitSet) characters.clone();
        shown.clear(MIN_SURROGATE, MAX_SURROGATE + 1);
        if (this == CODE_UNITS) {
            characters.get(MIN_SURROGATE, MAX_SURROGATE + 1).stream()
                    .forEach(offset -> shown.set(standIn(MIN_SURROGATE + offset)));
        }
        if (shown.isEmpty()) {
            return "[^\\x{0}-\\x{10ffff}]";
        }
        StringBuilder ranges = new StringBuilder("[");
        for (int from = shown.nextSetBit(0); from >= 0; ) {
            int end = shown.nextClearBit(from);
            ranges.append(escaped(from)).append('-').append(escaped(end - 1));
            from = shown.nextSetBit(end);
        }
        return ranges.append(']').toString();
    }

    private static String escaped(int character) {
        return "\\x{" + Integer.toHexString(character) + "}";
    }

    private static int standIn(int surrogate) {
        return surrogate - MIN_SURROGATE + MIN_SUPPLEMENTARY_CODE_POINT;
    }
}
