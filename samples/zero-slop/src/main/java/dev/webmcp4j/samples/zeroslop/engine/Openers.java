package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.text.Token;
import dev.webmcp4j.samples.zeroslop.text.Token.Kind;

/** Treatments for what delays a sentence, and for whole sentences that say nothing. */
final class Openers {
    /** After these, as in "remember that name", a "that" may point at something, and open no clause. */
    private static final Words TAKES_OBJECT = new Words("""
            remember remembering understand recognize recognise highlight highlighting mention mentioning emphasize
            stress mind out is denying say argue share
            """);

    private static final Words POINTED_AT = new Words("down date day number time point fact rule one way which");
    private static final Words NEEDS_OPENER = new Words("and but or yet so though then too");
    private static final Words BEFORE_ASIDE = new Words("is are was were has have had will would can could and but");

    private Openers() {}

    /** "It is important to note that we won" becomes "We won". */
    static boolean removeLeadIn(Cursor cursor, int length) {
        int end = cursor.ahead(length).isMark(",:") ? length + 1 : length;
        Remainder rest = new Remainder(cursor, end);
        boolean mayPoint = TAKES_OBJECT.has(cursor.ahead(length - 3)) || POINTED_AT.has(cursor.following(length));
        if (!cursor.ahead(end).isGap() || !rest.standsAlone() || (mayPoint && !rest.startsWithClause())) {
            return false;
        }
        if (cursor.startsSentence()) {
            return removeOpening(cursor, end + 1);
        }
        if (end == length && cursor.startsClause()) {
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
            return continues
                    && !NEEDS_OPENER.has(cursor.following(length + 1))
                    && new Remainder(cursor, length + 1).isSubstantial()
                    && removeOpening(cursor, length + 2);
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
        if (Cursor.CONJUNCTIONS.has(cursor.following(length + 1))) {
            return Wording.leave(cursor, length);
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
        if (!cursor.ahead(first).isContent() || cannotOpen(cursor.ahead(first))) {
            return false;
        }
        cursor.replaceAhead(first, cursor.ahead(first).capitalised());
        cursor.removeAhead(length);
        return true;
    }

    /** A capital would misspell the "x" of a formula, or a command such as "npm", and a quotation cannot take one. */
    private static boolean cannotOpen(Token token) {
        String text = token.text();
        if (token.is(Kind.VERBATIM)) {
            return "\"'“‘".indexOf(text.charAt(0)) >= 0 && text.length() > 1 && Character.isLowerCase(text.charAt(1));
        }
        if (text.length() == 1) {
            return Character.isLowerCase(text.charAt(0)) && !text.equals("a");
        }
        return text.chars().allMatch(letter -> "bcdfghjklmnpqrstvwxz".indexOf(letter) >= 0);
    }
}
