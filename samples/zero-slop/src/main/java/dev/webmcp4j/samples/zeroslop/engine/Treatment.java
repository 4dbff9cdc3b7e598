package dev.webmcp4j.samples.zeroslop.engine;

/** What to do about a stock phrase. Each treatment acts only where the sentence stays grammatical. */
interface Treatment {
    /**
     * Treats the phrase in the cursor's next {@code length} tokens, and moves the cursor past it.
     *
     * @return false, with nothing changed, if the words are no stock phrase in this place
     */
    boolean apply(Cursor cursor, int length);
}
