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

    private static boolean hasJoint(String run) {
        for (int i = 1; i < run.length(); i++) {
            char c = run.charAt(i);
            if (isAnyOf("@_=\\", c) || (c == '.' && startsSuffix(run, i)) || (c == '/' && splitsPath(run, i))) {
                return true;
            }
        }
        return run.endsWith("()");
    }

    /** As in "example.org" and "main.c", but not in "e.g" or "3.5". */
    private static boolean startsSuffix(String run, int dot) {
        return run.charAt(dot - 1) != '.'
                && Character.isLetter(at(run, dot + 1))
                && (Character.isLetter(at(run, dot + 2)) || Character.isLetter(at(run, dot - 2)));
    }

    /** As in "src/main", but not in "and/or" or "24/7". */
    private static boolean splitsPath(String run, int slash) {
        return run.indexOf('/') < slash || (Character.isLetter(at(run, slash + 1)) && !run.equals("and/or"));
    }
}
