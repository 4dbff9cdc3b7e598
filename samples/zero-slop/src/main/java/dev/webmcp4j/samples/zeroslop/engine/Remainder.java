package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.text.Token;
import dev.webmcp4j.samples.zeroslop.text.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/** What is left of a sentence after a phrase, which decides whether the sentence can do without the phrase. */
final class Remainder {
    /** In tokens. The bound keeps a text without full stops from taking quadratic time. */
    private static final int LONGEST = 160;

    private static final int LONGEST_SUBJECT = 8;
    private static final Words JOINERS = new Words("and but or nor yet");
    private static final Words CLAUSE_OPENERS = new Words("""
            i we you he she it they there i'm i've i'll we're we've we'll you're you'll it's they're there's
            the a an this these those my our your his her its their no not all some many most each every both few
            nobody nothing everyone everything someone something although while even
            """);
    private static final Words AUXILIARIES = new Words("""
            is are was were has have had do does did will would can could may might must should cannot
            isn't aren't wasn't weren't hasn't haven't don't doesn't didn't won't can't
            """);
    private static final Words PAST_TENSES = new Words("grew fell rose went came took made got became began won lost");
    /** After one of these, a verb belongs to another clause: "remember that book when it is late". */
    private static final Words SUBORDINATORS =
            new Words("if when whenever before after because as until since that which who what where");

    private final List<Token> tokens = new ArrayList<>();
    private boolean asks;

    /** From so many tokens ahead of the cursor to the sentence's end, without the spaces. */
    Remainder(Cursor cursor, int from) {
        for (int i = from; i < from + LONGEST; i++) {
            Token token = cursor.ahead(i);
            if (token.is(Kind.EDGE) || token.isMark(".!?") || token.lineBreaks() > 1) {
                asks = token.isMark("?");
                break;
            }
            if (!token.is(Kind.SPACE)) {
                tokens.add(token);
            }
        }
    }

    boolean hasAny(Words words) {
        return tokens.stream().anyMatch(words::has);
    }

    /** Whether a second half leans on the phrase's last word, as in "that A and that B" or "to A or to B". */
    boolean repeats(String word) {
        boolean joined = false;
        for (Token token : tokens) {
            if (joined && token.key().equals(word)) {
                return true;
            }
            boolean theFact = token.key().equals("the") || token.key().equals("fact");
            joined = token.isMark(",") || JOINERS.has(token) || (joined && theFact);
        }
        return false;
    }

    /** Whether this is more than one word. Code or a quotation may be any number of them. */
    boolean isSubstantial() {
        return tokens.stream().filter(Token::isContent).count() > 1
                || tokens.stream().anyMatch(token -> token.is(Kind.VERBATIM));
    }

    /** Whether this can do without a "that" before it. */
    boolean standsAlone() {
        return !asks && isSubstantial() && !repeats("that");
    }

    /** Whether a subject surely comes first. It does not in "name for later". */
    boolean startsWithClause() {
        Token first = tokens.isEmpty() ? Token.EDGE : tokens.get(0);
        return !first.is(Kind.WORD)
                || first.isCapitalised()
                || CLAUSE_OPENERS.has(first)
                || looksPlural(first)
                || hasVerb();
    }

    /** Whether a plural comes first, and its verb is not singular, so that "many" can stand before it. */
    boolean startsWithPlural() {
        for (int i = 0; i < Math.min(tokens.size(), 3) && tokens.get(i).is(Kind.WORD); i++) {
            if (looksPlural(tokens.get(i))) {
                return i + 1 == tokens.size() || !tokens.get(i + 1).key().endsWith("s");
            }
        }
        return false;
    }

    private static boolean looksPlural(Token word) {
        String key = word.key();
        return key.equals("people") || (key.length() > 3 && key.endsWith("s") && !key.endsWith("ss"));
    }

    private boolean hasVerb() {
        for (int i = 0; i < Math.min(tokens.size(), LONGEST_SUBJECT) && !SUBORDINATORS.has(tokens.get(i)); i++) {
            Token word = tokens.get(i);
            // Right after its subject, a word that looks like a plural is a verb: "pricing matters".
            boolean inflected = i == 1
                    && (looksPlural(word)
                            || (word.key().length() > 3 && word.key().endsWith("ed")));
            if (i > 0 && (inflected || AUXILIARIES.has(word) || PAST_TENSES.has(word))) {
                return true;
            }
        }
        return false;
    }
}
