package dev.webmcp4j.schema.internal.inclusion;

import dev.webmcp4j.schema.model.JsonType;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes unions apart, until the other keywords can be compared family by family. */
final class UnionGaps {
    private UnionGaps() {}

    static List<Gap> of(Pair pair) {
        Conjunction narrow = pair.narrow();
        Inclusion inclusion = pair.inclusion();
        Optional<Union> wideUnion = pair.wide().openUnion();
        if (wideUnion.filter(union -> hasAlike(narrow, union, inclusion)).isPresent()) {
            return inclusion.gaps(narrow, pair.wide().settle(wideUnion.get()));
        }
        Optional<Union> narrowUnion = narrow.openUnion();
        if (wideUnion.isEmpty()) {
            List<Gap> gaps = byFamily(pair);
            if (gaps.isEmpty() || narrowUnion.isEmpty()) {
                return gaps;
            }
        }
        if (narrowUnion.isPresent()) {
            Union union = narrowUnion.get();
            boolean overlaps = union.exclusive() && mayOverlap(narrow, union) && wideUnion.isPresent();
            return each(union.branches().stream().map(branch -> narrow.choose(union, branch)), pair).stream()
                    .map(gap -> overlaps ? gap.inDoubt() : gap)
                    .toList();
        }
        return narrow.types().size() > 1
                ? each(narrow.types().stream().map(narrow::only), pair)
                : withinBranch(pair, wideUnion.orElseThrow());
    }

    private static List<Gap> byFamily(Pair pair) {
        Stream<Gap> gaps = Pair.all(
                ValueGaps.of(pair), StringGaps.of(pair), NumberGaps.of(pair), ArrayGaps.of(pair), ObjectGaps.of(pair));
        return LogicGaps.around(gaps, pair).toList();
    }

    private static List<Gap> each(Stream<Conjunction> cases, Pair pair) {
        return cases.flatMap(narrow -> pair.inclusion().gaps(narrow, pair.wide()).stream())
                .toList();
    }

    /** Looks for the branch of the wide union that takes all of the narrow schema. */
    private static List<Gap> withinBranch(Pair pair, Union union) {
        List<Conjunction> branches = union.branches().stream()
                .map(branch -> pair.wide().choose(union, branch))
                .filter(branch -> !areDisjoint(pair.narrow(), branch))
                .toList();
        if (branches.isEmpty()) {
            return pair.gap(ValueGaps.describe(pair.narrow()), "no branch for that")
                    .toList();
        }
        List<List<Gap>> attempts = branches.stream()
                .map(branch -> pair.inclusion().gaps(pair.narrow(), branch))
                .toList();
        if (branches.size() == 1) {
            return attempts.get(0);
        }
        if (!union.exclusive() && attempts.stream().anyMatch(List::isEmpty)) {
            return List.of();
        }
        List<Gap> everywhere = attempts.get(0).stream()
                .filter(gap -> attempts.stream().allMatch(gaps -> gaps.contains(gap)))
                .toList();
        return everywhere.isEmpty()
                ? pair.doubt("one set of alternatives", "another").toList()
                : everywhere;
    }

    private static boolean hasAlike(Conjunction narrow, Union wanted, Inclusion inclusion) {
        return narrow.parts().stream()
                .flatMap(Union::of)
                .anyMatch(union -> (union.exclusive() || !wanted.exclusive())
                        && inclusion.same(union.branches(), wanted.branches()));
    }

    private static boolean mayOverlap(Conjunction owner, Union union) {
        List<Conjunction> branches = union.branches().stream()
                .map(branch -> owner.choose(union, branch))
                .toList();
        return IntStream.range(0, branches.size())
                .anyMatch(i -> branches.subList(0, i).stream().anyMatch(other -> !areDisjoint(branches.get(i), other)));
    }

    /** Whether types, listed values or a tag show that no value passes both. */
    private static boolean areDisjoint(Conjunction one, Conjunction other) {
        Conjunction both = one.and(other.parts());
        return differ(one, other)
                || (both.types().equals(Set.of(JsonType.OBJECT))
                        && both.required().stream().anyMatch(name -> differ(one.property(name), other.property(name))));
    }

    private static boolean differ(Conjunction one, Conjunction other) {
        return Collections.disjoint(one.types(), other.types())
                || one.candidates()
                        .flatMap(some ->
                                other.candidates().map(others -> Collections.disjoint(new HashSet<>(some), others)))
                        .orElse(false);
    }
}
