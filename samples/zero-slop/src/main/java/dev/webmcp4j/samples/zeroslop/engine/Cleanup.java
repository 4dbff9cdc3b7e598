package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.api.Genre;

/**
 * One pass of the rules over a draft.
 *
 * @param text the draft without the stock phrases that are safe to remove
 * @param stockWords how many of the draft's words belong to stock phrases, removed or not
 */
record Cleanup(String text, int stockWords) {
    static Cleanup of(String draft, Genre genre) {
        RuleSet rules = RuleSet.of(genre);
        Cursor cursor = new Cursor(draft);
        int stockWords = 0;
        while (!cursor.atEnd()) {
            stockWords += advance(cursor, rules);
        }
        return new Cleanup(cursor.text(), stockWords);
    }

    /** Moves past a stock phrase and gives its number of words, or else past one token. */
    private static int advance(Cursor cursor, RuleSet rules) {
        for (Rule rule : rules.startingWith(cursor.ahead(0))) {
            if (rule.matchesAt(cursor) && rule.treatment().apply(cursor, rule.length())) {
                return rule.words().size();
            }
        }
        cursor.keep(1);
        return 0;
    }
}
