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

    private static final Words NEEDS_INTENSIFIER = new Words("and or but much few little own not so well yours");
    private static final Words STARTS_NOUN =
            new Words("me you him her us them a an the my your his our their each every all anyone everyone");
    private static final String[] VOWEL_SOUNDS = {"hones", "honor", "honour", "hour", "heir"};
    private static final String[] CONSONANT_SOUNDS = {
        "use", "usu", "usa", "uti", "ubi", "uniq", "unif", "unit", "univ", "unio", "unil", "unan", "eu", "one-", "once"
    };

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
            boolean capital = cursor.ahead(0).isCapitalised();
            cursor.removeAhead(length - 1);
            cursor.replaceAhead(0, capital ? replacement.capitalised() : replacement);
            mendArticle(cursor);
            cursor.keep(1);
            return true;
        };
    }

    /** "Reach out to her" becomes "contact her", while "reach out to ask" has to stay. */
    static Treatment replaceBeforeNoun(String plain) {
        Treatment replace = replaceWith(plain);
        return (cursor, length) -> {
            Token next = cursor.following(length);
            return (next.isCapitalised() || STARTS_NOUN.has(next)) && replace.apply(cursor, length);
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

    /** "Synergy Partners" and "the Utilize team" are names, whatever words they are made of. */
    private static boolean isName(Cursor cursor, int length) {
        Token first = cursor.ahead(0);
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
            String ending = startsWithVowelSound(cursor.ahead(0).key()) ? "n" : "";
            cursor.replaceBehind(2, new Token(Kind.WORD, article.text().charAt(0) + ending));
        }
    }

    private static boolean startsWithVowelSound(String word) {
        return "aeioué".indexOf(word.charAt(0)) >= 0
                ? !startsWithAny(word, CONSONANT_SOUNDS)
                : startsWithAny(word, VOWEL_SOUNDS);
    }

    private static boolean startsWithAny(String word, String[] prefixes) {
        for (String prefix : prefixes) {
            if (word.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
