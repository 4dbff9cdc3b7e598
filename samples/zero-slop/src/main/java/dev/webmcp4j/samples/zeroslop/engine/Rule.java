package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.text.Token;
import java.util.List;

/** A stock phrase, where it is one, and its treatment. */
record Rule(List<String> words, Place place, Treatment treatment) {
    /** The phrase's length in tokens: its words and the spaces between them. */
    int length() {
        return words.size() * 2 - 1;
    }

    /** A phrase in capitals or in title case is a name or a heading, and does not match. */
    boolean matchesAt(Cursor cursor) {
        for (int i = 0; i < words.size(); i++) {
            Token word = cursor.ahead(i * 2);
            boolean inPhrase = i == 0
                    || (cursor.ahead(i * 2 - 1).isGap()
                            && (!word.isCapitalised() || word.key().equals("i")));
            if (!inPhrase || !word.key().equals(words.get(i)) || word.hasInnerCapital()) {
                return false;
            }
        }
        return place.holds(cursor, length());
    }
}
