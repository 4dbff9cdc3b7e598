package dev.webmcp4j.pattern;

import java.math.BigInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.joni.Config;
import org.jspecify.annotations.Nullable;

/** How often an atom repeats. */
record Quantifier(int min, int max, boolean lazy) {
    static final Pattern TOKEN = Pattern.compile("[*+?]|\\{(\\d+)(?:,(\\d*))?}");

    private static final int UNBOUNDED = Integer.MAX_VALUE;

    static @Nullable Quantifier read(Cursor in) {
        int start = in.position();
        MatchResult token = in.take(TOKEN);
        if (token == null) {
            return null;
        }
        if (token.group(1) == null) {
            return new Quantifier(
                    token.group().equals("+") ? 1 : 0, token.group().equals("?") ? 1 : UNBOUNDED, in.skip("?"));
        }
        int min = bound(token.group(1), in, start);
        int max = token.group(2) == null ? min : bound(token.group(2), in, start);
        if (min > max) {
            throw in.syntaxError(start, "has its bounds out of order.");
        }
        return new Quantifier(min, max, in.skip("?"));
    }

    private static int bound(String digits, Cursor in, int start) {
        if (digits.isEmpty()) {
            return UNBOUNDED;
        }
        if (new BigInteger(digits).compareTo(BigInteger.valueOf(Config.MAX_REPEAT_NUM)) > 0) {
            throw in.unsupported(
                    start, "counts past " + Config.MAX_REPEAT_NUM + ", a JVM's limit. Use minLength or maxLength.");
        }
        return Integer.parseInt(digits);
    }

    Piece applyTo(Piece atom) {
        if (!atom.mayConsume()) {
            // A second round in the same place changes nothing, and an optional round that is empty does not count.
            return min > 0 ? atom.inside("(?:", ")") : atom.inside("(?:|(?!)", ")");
        }
        if (min > 1 && atom.mayBeEmpty() && atom.dependsOnPlace()) {
            throw InvalidPatternException.unsupported("A group that must repeat " + min + " times can match the empty"
                    + " text by an anchor, lookaround or backreference; a JVM would stop repeating there.");
        }
        String bounds = "{" + min + "," + (max == UNBOUNDED ? "" : max) + (lazy ? "}?" : "}");
        return new Piece(
                "(?:" + atom.text() + ")" + bounds, atom.mayBeEmpty() || min == 0, max > 0, atom.dependsOnPlace());
    }
}
