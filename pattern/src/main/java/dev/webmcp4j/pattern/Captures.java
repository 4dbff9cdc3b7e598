package dev.webmcp4j.pattern;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pattern's capturing groups, and the backreferences to them.
 *
 * <p>In ECMAScript a reference to a group that took no part matches the empty text, each round of a repetition forgets
 * what the last one captured, and an empty round does not count. Joni can be told the first; a reference that could
 * notice the other two is refused.
 */
final class Captures {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<reference>\\\\[1-9k])|\\\\.|\\[(?:\\\\.|[^\\]\\\\])*+]|(?<group>\\((?:(?!\\?)|\\?<(?![=!])(?<name>[^>]*)))",
            Pattern.DOTALL);

    /** By group, from the first; empty where it has none. */
    private final List<String> names = new ArrayList<>();

    private final BitSet closed = new BitSet();
    private final BitSet skippable = new BitSet();
    private final BitSet stale = new BitSet();
    private final BitSet referencedInDoubt = new BitSet();
    private boolean referenced;
    private int opened;

    /** Looks ahead, since a reference may come before its group. */
    Captures(String source) {
        for (Matcher token = TOKEN.matcher(source); token.find(); ) {
            referenced |= token.group("reference") != null;
            if (token.group("group") != null) {
                names.add(token.group("name") == null ? "" : token.group("name"));
            }
        }
    }

    int count() {
        return names.size();
    }

    boolean hasNames() {
        return names.stream().anyMatch(name -> !name.isEmpty());
    }

    /** The first group of that name, or 0. */
    int numberOf(String name) {
        return names.indexOf(name) + 1;
    }

    /** The number that the next group will get. */
    int next() {
        return opened + 1;
    }

    int open() {
        return ++opened;
    }

    /** Capturing costs memory, so it is left out where nothing refers back. */
    Piece close(int group, Piece body) {
        closed.set(group);
        return body.inside(referenced ? "(" : "(?:", ")");
    }

    /** What follows may be reached without passing the groups from {@code first} on. */
    void maySkipFrom(int first) {
        skippable.set(first, next());
    }

    /** The groups from {@code first} on lie in something that has a quantifier. */
    void repeatFrom(int first, Quantifier quantifier, boolean roundMayBeEmpty) {
        for (int group = first; group < next(); group++) {
            if (roundMayBeEmpty || (quantifier.max() > 1 && skippable.get(group))) {
                stale.set(group);
            }
        }
        if (quantifier.min() == 0) {
            maySkipFrom(first);
        }
    }

    Piece reference(int group) {
        if (!closed.get(group)) {
            return Piece.assertion("");
        }
        // After an empty capture Joni loses the previous character, which \b needs; the lookbehind finds it again.
        Piece captured = new Piece("\\k<" + group + ">(?<=)", true, true, true);
        if (!skippable.get(group) && !stale.get(group)) {
            return captured;
        }
        referencedInDoubt.set(group);
        return captured.inside("(?(" + group + ")", "|)");
    }

    void refuseStaleReferences() {
        referencedInDoubt.and(stale);
        if (!referencedInDoubt.isEmpty()) {
            throw InvalidPatternException.unsupported("A backreference names group " + referencedInDoubt.nextSetBit(0)
                    + ", which a repetition may skip or leave empty; a JVM would remember another text for it.");
        }
    }
}
