package dev.webmcp4j.samples.zeroslop.text;

/**
 * A piece of a text. Joined in order, a text's tokens give the text back.
 *
 * @param key a word as the rules spell it: in lower case, with a straight apostrophe. Empty for any other token
 * @param lineBreaks in spacing, where CRLF is one. Counted once, since the rules may look at one space many times
 */
public record Token(Kind kind, String text, String key, int lineBreaks) {
    /** Stands before a text's first token and after its last, so that looking around needs no bounds check. */
    public static final Token EDGE = new Token(Kind.EDGE, "");

    /** What a token is. */
    public enum Kind {
        WORD,
        /** A word with a digit in it, with its sign, currency and percent sign. */
        FIGURE,
        /** Code, a quotation, a link, a path or a handle: one token, which no edit may touch. */
        VERBATIM,
        SPACE,
        /** One punctuation mark or symbol. */
        MARK,
        EDGE
    }

    public Token(Kind kind, String text) {
        this(kind, text, kind == Kind.WORD ? keyOf(text) : "", kind == Kind.SPACE ? lineBreaksIn(text) : 0);
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    /** Whether this is one of the given punctuation marks. */
    public boolean isMark(String marks) {
        return kind == Kind.MARK && marks.contains(text);
    }

    /** Whether this says something, unlike spacing and punctuation. */
    public boolean isContent() {
        return kind == Kind.WORD || kind == Kind.FIGURE || kind == Kind.VERBATIM;
    }

    /** Whether this is spacing within a paragraph. */
    public boolean isGap() {
        return kind == Kind.SPACE && lineBreaks < 2;
    }

    public boolean isCapitalised() {
        return kind == Kind.WORD && Character.isUpperCase(text.codePointAt(0));
    }

    /** Whether a capital follows the first letter, as in {@code NASA} and {@code iPhone}. */
    public boolean hasInnerCapital() {
        for (int i = 1; i < text.length(); i++) {
            if (Character.isUpperCase(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** This word as it is written at the start of a sentence. A spelling such as {@code iPhone} is kept. */
    public Token capitalised() {
        if (kind != Kind.WORD || hasInnerCapital()) {
            return this;
        }
        return new Token(kind, Character.toUpperCase(text.charAt(0)) + text.substring(1));
    }

    private static int lineBreaksIn(String space) {
        int breaks = 0;
        for (int i = 0; i < space.length(); i++) {
            if (Characters.endsLine(space, i)) {
                breaks++;
            }
        }
        return breaks;
    }

    private static String keyOf(String word) {
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            key.append(c == '’' ? '\'' : Character.toLowerCase(c));
        }
        return key.toString();
    }
}
