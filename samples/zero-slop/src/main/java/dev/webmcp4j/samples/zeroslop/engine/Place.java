package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.text.Token.Kind;

/** Where a phrase is stock. Elsewhere, as in "put things in order to ...", its words mean what they say. */
interface Place {
    Place ANYWHERE = (cursor, length) -> true;
    Place CLAUSE_START = (cursor, length) -> cursor.startsSentence() || cursor.startsClause();
    Place BEFORE_WORD = (cursor, length) -> cursor.following(length).isContent();
    Place BEFORE_FIGURE = (cursor, length) -> cursor.following(length).is(Kind.FIGURE);
    Place BEFORE_COMMA = (cursor, length) -> cursor.ahead(length).isMark(",");
    Place BEFORE_PAUSE = (cursor, length) -> cursor.ahead(length).isMark(",;.!?");
    Place BEFORE_NAME = (cursor, length) -> cursor.following(length).isCapitalised();
    Place BEFORE_PLURAL = (cursor, length) -> new Remainder(cursor, length).startsWithPlural();

    /** Whether the phrase in the cursor's next {@code length} tokens stands in this place. */
    boolean holds(Cursor cursor, int length);

    static Place after(String words) {
        Words previous = new Words(words);
        return (cursor, length) -> previous.has(cursor.previous());
    }

    static Place before(String words) {
        Words following = new Words(words);
        return (cursor, length) -> following.has(cursor.following(length));
    }

    /** With one of these among the last few words. */
    static Place soonAfter(String words) {
        Words earlier = new Words(words);
        return (cursor, length) -> {
            for (int distance = 1; distance <= 12 && !cursor.behind(distance).isMark(",;.!?"); distance++) {
                if (earlier.has(cursor.behind(distance))) {
                    return true;
                }
            }
            return false;
        };
    }

    /** With one of these later in the sentence. */
    static Place leadingTo(String words) {
        Words later = new Words(words);
        return (cursor, length) -> new Remainder(cursor, length).hasAny(later);
    }

    default Place and(Place other) {
        return (cursor, length) -> holds(cursor, length) && other.holds(cursor, length);
    }

    default Place or(Place other) {
        return (cursor, length) -> holds(cursor, length) || other.holds(cursor, length);
    }

    default Place unless(Place other) {
        return (cursor, length) -> holds(cursor, length) && !other.holds(cursor, length);
    }
}
