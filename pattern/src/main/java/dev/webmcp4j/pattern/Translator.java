package dev.webmcp4j.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks a pattern against ECMAScript's grammar, and writes one of the same meaning in Joni's Ruby syntax. */
final class Translator {
    private static final int MAX_DEPTH = 100;
    private static final Map<String, String> ANCHORS =
            Map.of("^", "\\A", "$", "\\z", "\\b", "(?a:\\b)", "\\B", "(?a:\\B)");

    private static final Pattern ANCHOR = Pattern.compile("[$^]|\\\\[bB]");
    private static final Pattern LOOKAROUND = Pattern.compile("\\(\\?<?[=!]");
    private static final Pattern CAPTURE = Pattern.compile("\\((?:(?!\\?)|\\?<([$_\\p{L}][$\\w\\p{L}]*)>)");
    private static final Pattern MODIFIERS = Pattern.compile("\\(\\?[ims-]+[:)]");
    private static final Pattern NUMBERED_REFERENCE = Pattern.compile("\\\\([1-9]\\d{0,8})");
    private static final Pattern NAMED_REFERENCE = Pattern.compile("\\\\k<([^>]+)>");
    private static final Pattern BRACKET = Pattern.compile("[{}\\]]");

    private final Cursor in;
    private final Alphabet alphabet;
    private final Captures captures;
    private final Characters characters;
    private int depth;
    private int lookbehinds;

    private Translator(String source, Alphabet alphabet) {
        this.in = new Cursor(source, alphabet);
        this.alphabet = alphabet;
        this.captures = new Captures(source);
        this.characters = new Characters(in, alphabet, captures.hasNames());
    }

    static String translate(String source, Alphabet alphabet) {
        return new Translator(source, alphabet).pattern();
    }

    private String pattern() {
        Piece whole = disjunction();
        if (in.skip(")")) {
            throw in.syntaxError(in.position() - 1, "closes no group.");
        }
        captures.refuseStaleReferences();
        return whole.text();
    }

    private Piece disjunction() {
        int firstGroup = captures.next();
        List<Piece> alternatives = new ArrayList<>(List.of(alternative()));
        while (in.skip("|")) {
            captures.maySkipFrom(firstGroup);
            alternatives.add(alternative());
            captures.maySkipFrom(firstGroup);
        }
        return Piece.anyOf(alternatives);
    }

    private Piece alternative() {
        List<Piece> terms = new ArrayList<>();
        while (!in.atEnd() && !in.sees("|") && !in.sees(")")) {
            terms.add(term());
        }
        return Piece.sequence(terms);
    }

    private Piece term() {
        MatchResult anchor = in.take(ANCHOR);
        if (anchor != null) {
            return Piece.assertion(ANCHORS.getOrDefault(anchor.group(), ""));
        }
        int firstGroup = captures.next();
        boolean group = in.sees("(");
        MatchResult lookaround = in.take(LOOKAROUND);
        Piece atom = lookaround == null ? atom() : lookaround(lookaround);
        boolean repeatable = lookaround == null || !(in.isUnicode() || looksBehind(lookaround));
        Quantifier quantifier = repeatable ? Quantifier.read(in) : null;
        if (quantifier == null) {
            return atom;
        }
        captures.repeatFrom(firstGroup, quantifier, atom.mayBeEmpty());
        Piece repeated = quantifier.applyTo(atom);
        // A run of characters up to the end has nothing to give back. Told so, Joni saves no state for each of them.
        boolean runsToEnd = !group && !atom.mayBeEmpty() && !quantifier.lazy() && in.sees("$");
        return runsToEnd ? repeated.inside("(?>", ")") : repeated;
    }

    private Piece lookaround(MatchResult opening) {
        int firstGroup = captures.next();
        int behind = looksBehind(opening) ? 1 : 0;
        lookbehinds += behind;
        Piece body = groupBody(opening.start());
        lookbehinds -= behind;
        if (opening.group().endsWith("!")) {
            captures.maySkipFrom(firstGroup);
        }
        // The branch that fails keeps Joni from searching by a lookahead's text, which it can cut inside a character.
        return Piece.assertion(opening.group() + body.text() + (opening.group().equals("(?=") ? "|(?!))" : ")"));
    }

    private static boolean looksBehind(MatchResult opening) {
        return opening.group().contains("<");
    }

    private Piece atom() {
        int start = in.position();
        if (in.sees("(")) {
            return group(start);
        }
        if (in.take(Quantifier.TOKEN) != null) {
            throw in.syntaxError(start, "has nothing to repeat.");
        }
        if (in.isUnicode() && in.take(BRACKET) != null) {
            throw in.syntaxError(start, "needs a backslash.");
        }
        Integer group = referencedGroup(start);
        if (group == null) {
            return Piece.character(alphabet.anyOf(characters.read()));
        }
        if (lookbehinds > 0) {
            throw in.unsupported(start, "is a backreference in a lookbehind, which a JVM cannot run.");
        }
        return captures.reference(group);
    }

    private Piece group(int start) {
        if (in.skip("(?:")) {
            return groupBody(start).inside("(?:", ")");
        }
        if (in.take(MODIFIERS) != null) {
            throw in.unsupported(start, "sets a flag, which is not supported. Spell it out, as in [Aa] or [\\s\\S].");
        }
        MatchResult opening = in.take(CAPTURE);
        if (opening == null) {
            in.skip("(?");
            throw in.syntaxError(start, "must go on with ':', '=', '!', '<=', '<!' or '<name>'.");
        }
        int group = captures.open();
        if (opening.group(1) != null && captures.numberOf(opening.group(1)) != group) {
            throw in.unsupported(start, "repeats the name of an earlier group.");
        }
        return captures.close(group, groupBody(start));
    }

    private Piece groupBody(int start) {
        if (++depth > MAX_DEPTH) {
            throw in.unsupported(start, "lies more than " + MAX_DEPTH + " groups deep.");
        }
        Piece body = disjunction();
        depth--;
        if (!in.skip(")")) {
            throw in.syntaxError(start, "has no closing ')'.");
        }
        return body;
    }

    /** Reads a backreference, unless what looks like one is an octal escape or a letter. */
    private @Nullable Integer referencedGroup(int start) {
        MatchResult numbered = in.peek(NUMBERED_REFERENCE);
        if (numbered != null && Integer.parseInt(numbered.group(1)) <= captures.count()) {
            in.skip(numbered.group());
            return Integer.valueOf(numbered.group(1));
        }
        MatchResult named = captures.hasNames() ? in.take(NAMED_REFERENCE) : null;
        if (named == null) {
            return null;
        }
        int group = captures.numberOf(named.group(1));
        if (group == 0) {
            throw in.syntaxError(start, "names no group.");
        }
        return group;
    }
}
