package dev.webmcp4j.pattern;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * Part of a translation, with what a quantifier around it needs to know.
 *
 * @param dependsOnPlace whether it holds an assertion or a backreference
 */
record Piece(String text, boolean mayBeEmpty, boolean mayConsume, boolean dependsOnPlace) {
    static Piece character(String text) {
        return new Piece(text, false, true, false);
    }

    static Piece assertion(String text) {
        return new Piece(text, true, false, true);
    }

    static Piece sequence(List<Piece> terms) {
        return join(terms, "", terms.stream().allMatch(Piece::mayBeEmpty));
    }

    static Piece anyOf(List<Piece> alternatives) {
        return join(alternatives, "|", alternatives.stream().anyMatch(Piece::mayBeEmpty));
    }

    private static Piece join(List<Piece> pieces, String separator, boolean mayBeEmpty) {
        return new Piece(
                pieces.stream().map(Piece::text).collect(joining(separator)),
                mayBeEmpty,
                pieces.stream().anyMatch(Piece::mayConsume),
                pieces.stream().anyMatch(Piece::dependsOnPlace));
    }

    Piece inside(String opening, String closing) {
        return new Piece(opening + text + closing, mayBeEmpty, mayConsume, dependsOnPlace);
    }
}
