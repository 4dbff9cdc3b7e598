package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.text.Token;
import dev.webmcp4j.samples.zeroslop.text.Token.Kind;

/** Treatments for what delays a sentence, and for whole sentences that say nothing. */
final class Openers {
    private static final Words CONJUNCTIONS = new Words("and but or yet so");
    private static final Words CONNECTIVES = new Words("however still also finally first second third again");
    private static final Words BEFORE_ASIDE = new Words("is are was were has have had will would can could and but");
    private static final int LONGEST_SENTENCE = 160;

    private Openers() {}

    /** "It is important to note that we won" becomes "We won". */
    static boolean removeLeadIn(Cursor cursor, int length) {
        int end = cursor.ahead(length).isMark(",:") ? length + 1 : length;
        if (!cursor.ahead(end).isGap() || !standsAlone(cursor, end)) {
            return false;
        }
        if (cursor.startsSentence()) {
            return removeOpening(cursor, end + 1);
        }
        Token previous = cursor.previous();
        boolean startsClause = previous.isMark(";")
                || CONJUNCTIONS.has(previous)
                || (previous.isMark(",") && CONNECTIVES.has(cursor.behind(3)));
        if (startsClause && end == length) {
            cursor.removeAhead(end + 1);
            return true;
        }
        return false;
    }

    /** "Needless to say, we won", "We were, needless to say, glad" and "We won, needless to say." */
    static boolean removeAside(Cursor cursor, int length) {
        Token next = cursor.ahead(length);
        if (cursor.startsSentence()) {
            boolean continues = next.isMark(",:") && cursor.ahead(length + 1).isGap();
            return continues && !CONJUNCTIONS.has(cursor.following(length + 1)) && removeOpening(cursor, length + 2);
        }
        if (!cursor.previous().isMark(",") || cursor.ahead(0).isCapitalised()) {
            return false;
        }
        boolean inside = next.isMark(",") && BEFORE_ASIDE.has(cursor.behind(3));
        // A lone adverb at the end may describe the verb: "Tell me, honestly."
        if (inside || (next.isMark(".!") && length > 1)) {
            cursor.removeBehind(2);
            cursor.removeAhead(inside ? length + 1 : length);
            return true;
        }
        return false;
    }

    /** "Let that sink in." goes with the spacing on one side, unless it is all there is in a text or a list item. */
    static boolean removeSentence(Cursor cursor, int length) {
        if (!cursor.startsSentence() || !cursor.ahead(length).isMark(".!")) {
            return false;
        }
        Token before = cursor.behind(1);
        Token after = cursor.ahead(length + 1);
        boolean first = before.is(Kind.EDGE) || before.lineBreaks() > 0;
        boolean last = after.is(Kind.EDGE) || after.lineBreaks() > 0;
        // Between two lines, the wider spacing stays; of equals the later, which holds the next line's indent.
        boolean dropsBefore = first
                ? after.is(Kind.EDGE) || after.lineBreaks() >= before.lineBreaks()
                : !cursor.previous().isMark("-*+#") && !cursor.behind(3).is(Kind.FIGURE);
        if (last && dropsBefore && before.is(Kind.SPACE)) {
            cursor.removeBehind(1);
            cursor.removeAhead(length + 1);
        } else if (after.is(Kind.SPACE) && (first || !last)) {
            cursor.removeAhead(length + 2);
        } else {
            cursor.keep(length);
        }
        return true;
    }

    /** Removes the start of a sentence, and gives the capital to its new first word. */
    private static boolean removeOpening(Cursor cursor, int length) {
        int first = length;
        while (cursor.ahead(first).isMark("*_")) {
            first++;
        }
        if (!cursor.ahead(first).isContent()) {
            return false;
        }
        cursor.replaceAhead(first, cursor.ahead(first).capitalised());
        cursor.removeAhead(length);
        return true;
    }

    /** Whether the rest is a sentence: not one word, and not "that A and that B", which needs its first "that". */
    private static boolean standsAlone(Cursor cursor, int from) {
        int words = 0;
        for (int i = from; i < from + LONGEST_SENTENCE; i++) {
            Token token = cursor.ahead(i);
            if (token.is(Kind.EDGE) || token.isMark(".!?") || token.lineBreaks() > 1) {
                break;
            }
            if (CONJUNCTIONS.has(token)
                    && !token.key().equals("so")
                    && cursor.following(i + 1).key().equals("that")) {
                return false;
            }
            words += token.is(Kind.VERBATIM) ? 2 : token.isContent() ? 1 : 0;
        }
        return words > 1;
    }
}
