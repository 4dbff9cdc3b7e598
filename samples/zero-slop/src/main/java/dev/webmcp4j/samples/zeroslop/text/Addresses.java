package dev.webmcp4j.samples.zeroslop.text;

import static dev.webmcp4j.samples.zeroslop.text.Characters.at;
import static dev.webmcp4j.samples.zeroslop.text.Characters.isAnyOf;
import static dev.webmcp4j.samples.zeroslop.text.Characters.isWordPart;

/** Recognises what is technical by its shape alone: URLs, mail addresses, paths, identifiers, options and handles. */
final class Addresses {
    private static final String INNER_MARKS = "/\\.:@#_-~?&=%+$()";
    private static final String TRAILING_MARKS = ".:?_-~()";

    private Addresses() {}

    /** The end of the run of characters from {@code start} that an address could be made of. */
    static int runEnd(String text, int start) {
        int end = start;
        while (isWordPart(at(text, end)) || isAnyOf(INNER_MARKS, at(text, end))) {
            end += Character.charCount(at(text, end));
        }
        return end;
    }

    /** The length of the address that the run starts with, without the sentence's punctuation; 0 if it is prose. */
    static int lengthIn(String run) {
        int end = run.length();
        while (end > 0 && isAnyOf(TRAILING_MARKS, run.charAt(end - 1)) && !run.startsWith("()", end - 2)) {
            end--;
        }
        String candidate = run.substring(0, end);
        return hasPrefix(candidate) || hasJoint(candidate) ? end : 0;
    }

    private static boolean hasPrefix(String run) {
        for (String prefix : new String[] {"/", "./", "../", "~/", ".", "@", "#", "--"}) {
            if (run.startsWith(prefix) && Character.isLetter(at(run, prefix.length()))) {
                return true;
            }
        }
        return false;
    }

    /** One slash, as in "and/or", is prose; so is a full stop that no two letters follow, as in "e.g" and "3.5". */
    private static boolean hasJoint(String run) {
        for (int i = 1; i < run.length(); i++) {
            char c = run.charAt(i);
            boolean joins = isAnyOf("@_=\\", c)
                    || (c == '.'
                            && run.charAt(i - 1) != '.'
                            && Character.isLetter(at(run, i + 1))
                            && Character.isLetter(at(run, i + 2)));
            if (joins) {
                return true;
            }
        }
        return run.endsWith("()") || run.indexOf('/') != run.lastIndexOf('/');
    }
}
