package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.text.Token;
import dev.webmcp4j.samples.zeroslop.text.Token.Kind;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Checks that an edit has lost and added no figure, name, quotation, link, path or code. It knows a name by its
 * capital, and where it is in doubt it fails: a discarded edit costs less than a changed fact.
 */
final class SourceCheck {
    /** A sentence's first word is a verb or a particle if one of these comes next: "Bring a coat". */
    private static final Words OBJECTS = new Words("a an the me us them it you your our this these those");

    /** Quantities and verbatim text, each with how often it occurs. */
    private final Map<String, Integer> literals = new HashMap<>();

    private final Set<String> names = new HashSet<>();
    /** Unfamiliar words in a heading or at the start of a sentence, where a capital proves nothing. */
    private final Set<String> possibleNames = new HashSet<>();

    private final Set<String> capitalised = new HashSet<>();
    private final Set<String> lowerCase = new HashSet<>();

    private SourceCheck(String text) {
        boolean inHeading = false;
        for (Cursor cursor = new Cursor(text); !cursor.atEnd(); cursor.keep(1)) {
            Token token = cursor.ahead(0);
            inHeading = (inHeading && token.lineBreaks() == 0)
                    || (token.isMark("#") && cursor.ahead(1).isGap());
            if (token.is(Kind.FIGURE)
                    || token.is(Kind.VERBATIM)
                    || Quantities.isSymbol(token)
                    || Quantities.isUnit(cursor)) {
                literals.merge(token.text().replace("\r\n", "\n"), 1, Integer::sum);
            } else if (Quantities.isNumber(cursor)) {
                literals.merge(token.key(), 1, Integer::sum);
            } else if (token.is(Kind.WORD)) {
                addWord(cursor, inHeading);
            }
        }
    }

    static boolean passes(String draft, String edit) {
        SourceCheck before = new SourceCheck(draft);
        SourceCheck after = new SourceCheck(edit);
        return before.literals.equals(after.literals) && before.namesAreIn(after) && after.namesAreIn(before);
    }

    private void addWord(Cursor cursor, boolean inHeading) {
        Token word = cursor.ahead(0);
        String stem = withoutContraction(word.key());
        if ((!word.isCapitalised() && !word.hasInnerCapital()) || stem.equals("i") || stem.equals("ok")) {
            lowerCase.addAll(Vocabulary.roots(stem));
            return;
        }
        capitalised.add(stem);
        if (word.hasInnerCapital() || !(inHeading || cursor.startsSentence())) {
            names.add(stem);
        } else if (!Vocabulary.isOrdinary(stem) && !OBJECTS.has(cursor.following(1))) {
            possibleNames.add(stem);
        }
    }

    private boolean namesAreIn(SourceCheck other) {
        for (String word : possibleNames) {
            if (!other.capitalised.contains(word) && !other.hasInLowerCase(word) && !hasInLowerCase(word)) {
                return false;
            }
        }
        return other.capitalised.containsAll(names);
    }

    /** "Delays" is no name in a text that also says "delayed". */
    private boolean hasInLowerCase(String word) {
        return !Collections.disjoint(lowerCase, Vocabulary.roots(word));
    }

    /** "Maya's" is "Maya" and "we'll" is "we", but "O'Brien" is itself. */
    private static String withoutContraction(String key) {
        int apostrophe = key.lastIndexOf('\'');
        return apostrophe > 0 && key.length() - apostrophe <= 3 ? key.substring(0, apostrophe) : key;
    }
}
