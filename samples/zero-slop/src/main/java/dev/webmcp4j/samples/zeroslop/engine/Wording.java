package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.text.Token;
import dev.webmcp4j.samples.zeroslop.text.Token.Kind;

/** Treatments for words inside a sentence. */
final class Wording {
    /** After anything else, as in "not very" and "the very end", an intensifier may carry meaning. */
    private static final Words BEFORE_INTENSIFIER = new Words("""
            a an am is are was were be been feel feels felt look looks looked seem seems seemed
            i we you they i'm we're you're they're it's that's she's he's i've we've will would can have has had
            """);

    private static final Words NEEDS_INTENSIFIER = new Words("""
            and or but much few little own not so well yours me you it only like kindly sorry grateful
            ordered convergent continuous
            """);

    private static final Words LINKS = new Words("to of with into in that");
    private static final Words MENTIONS = new Words("word phrase term verb");

    private Wording() {}

    /** "An incredibly fast build" becomes "A fast build". */
    static boolean removeIntensifier(Cursor cursor, int length) {
        Token next = cursor.following(length);
        boolean removable = !isName(cursor, length)
                && BEFORE_INTENSIFIER.has(cursor.previous())
                && next.is(Kind.WORD)
                && !next.hasInnerCapital()
                && !NEEDS_INTENSIFIER.has(next);
        if (removable) {
            // Of the spacing on either side, a line break is the one to keep.
            if (cursor.ahead(length).lineBreaks() > 0) {
                cursor.replaceBehind(1, cursor.ahead(length));
            }
            cursor.removeAhead(length + 1);
            mendArticle(cursor);
        }
        return removable;
    }

    /** "In order to" becomes "To". */
    static Treatment replaceWith(String plain) {
        Token replacement = new Token(Kind.WORD, plain);
        return (cursor, length) -> {
            if (isName(cursor, length)) {
                return false;
            }
            if (losesLink(cursor, length, plain)) {
                return leave(cursor, length);
            }
            boolean capital = cursor.ahead(0).isCapitalised();
            cursor.removeAhead(length - 1);
            cursor.replaceAhead(0, capital ? replacement.capitalised() : replacement);
            mendArticle(cursor);
            cursor.keep(1);
            return true;
        };
    }

    /** For a cliché that only its writer can replace: it counts toward the score, and stays. */
    static boolean leave(Cursor cursor, int length) {
        if (isName(cursor, length)) {
            return false;
        }
        cursor.keep(length);
        return true;
    }

    /** "Reach out to them and to Bo" needs the phrase's last word for its second half, and "hesitate to," has no first. */
    private static boolean losesLink(Cursor cursor, int length, String plain) {
        String last = cursor.ahead(length - 1).key();
        return LINKS.has(last)
                && !(" " + plain).endsWith(" " + last)
                && (!cursor.ahead(length).isGap() || new Remainder(cursor, length).repeats(last));
    }

    /** "Synergy Partners", "the Utilize team" and "the word utilize" name something, whatever their words mean. */
    private static boolean isName(Cursor cursor, int length) {
        Token first = cursor.ahead(0);
        if (MENTIONS.has(cursor.previous())) {
            return true;
        }
        if (!first.isCapitalised() || first.key().equals("i")) {
            return false;
        }
        return !cursor.startsSentence() || (length == 1 && cursor.following(1).isCapitalised());
    }

    /** Makes "a" or "an" agree with the word at the cursor. The "A" of "Plan A" is no article. */
    private static void mendArticle(Cursor cursor) {
        Token article = cursor.previous();
        boolean label = article.isCapitalised()
                && cursor.behind(3).isGap()
                && cursor.behind(4).is(Kind.WORD);
        if (!label && (article.key().equals("a") || article.key().equals("an"))) {
            String ending = Sounds.startsWithVowel(cursor.ahead(0).key()) ? "n" : "";
            cursor.replaceBehind(2, new Token(Kind.WORD, article.text().charAt(0) + ending));
        }
    }
}
