package dev.webmcp4j.samples.zeroslop.engine;

/** How an English word begins when it is spoken, which decides between "a" and "an". */
final class Sounds {
    private static final String VOWELS = "aeioué";
    private static final String[] VOWEL_SOUNDS = {"hones", "honor", "honour", "hour", "heir", "x-"};
    private static final String[] CONSONANT_SOUNDS = {
        "uniq", "unif", "unit", "univ", "unio", "unil", "unan", "eu", "ewe", "one-", "once"
    };

    private Sounds() {}

    static boolean startsWithVowel(String word) {
        return VOWELS.indexOf(word.charAt(0)) >= 0
                ? !startsWithAny(word, CONSONANT_SOUNDS) && !startsWithLongU(word)
                : startsWithAny(word, VOWEL_SOUNDS);
    }

    /** As in "useful" and "utopian", but not after the prefixes of "unusual" and "upended". */
    private static boolean startsWithLongU(String word) {
        return word.length() > 2
                && word.charAt(0) == 'u'
                && "np".indexOf(word.charAt(1)) < 0
                && VOWELS.indexOf(word.charAt(2)) >= 0;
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
