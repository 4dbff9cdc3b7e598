package dev.webmcp4j.samples.zeroslop.text;

import static dev.webmcp4j.samples.zeroslop.text.Characters.at;
import static dev.webmcp4j.samples.zeroslop.text.Characters.isAnyOf;
import static dev.webmcp4j.samples.zeroslop.text.Characters.isWordPart;

/** Recognises what is technical by its shape alone: URLs, mail addresses, paths, identifiers, options and handles. */
final class Addresses {
    private static final String INNER_MARKS = "/\\.:@#_-~?&=%+$()";
    /** These part the words of prose, but not those of a URL or a path. */
    private static final String PATH_MARKS = ",;!*'[]{}|^";

    private static final String TRAILING_MARKS = ".:?_-~()" + PATH_MARKS;

    private Addresses() {}

    /** The end of the run of characters from {@code start} that an address could be made of. */
    static int runEnd(String text, int start) {
        return skip(text, start, INNER_MARKS);
    }

    /** The end of the address that this run starts, without the sentence's punctuation; {@code start} if it is prose. */
    static int end(String text, int start, int runEnd) {
        String run = trimmed(text.substring(start, runEnd));
        if (!hasPrefix(run) && !hasJoint(run)) {
            return start;
        }
        if (run.contains("/") || run.contains("\\") || run.contains("=")) {
            run = trimmed(text.substring(start, skip(text, runEnd, INNER_MARKS + PATH_MARKS)));
        }
        return start + run.length();
    }

    private static int skip(String text, int start, String marks) {
        int end = start;
        while (isWordPart(at(text, end)) || isAnyOf(marks, at(text, end))) {
            end += Character.charCount(at(text, end));
        }
        return end;
    }

    private static String trimmed(String run) {
        int end = run.length();
        while (end > 0 && isAnyOf(TRAILING_MARKS, run.charAt(end - 1)) && !run.startsWith("()", end - 2)) {
            end--;
        }
        return run.substring(0, end);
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
