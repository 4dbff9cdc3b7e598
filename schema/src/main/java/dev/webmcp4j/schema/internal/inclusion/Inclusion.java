package dev.webmcp4j.schema.internal.inclusion;

import dev.webmcp4j.schema.internal.advertise.StandAlone;
import dev.webmcp4j.schema.model.Node;
import dev.webmcp4j.schema.model.Schema;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the gaps between two versions of a schema. */
public final class Inclusion {
    private static final int MOST_STEPS = 50_000;
    private static final int MOST_LEVELS = 300;
    private static final int MOST_GAPS = 100;

    private final boolean input;
    private final Map<List<Conjunction>, List<Gap>> known = new HashMap<>();

    private final Map<Schema, Node> written = new HashMap<>();
    private int level;

    private Inclusion(boolean input) {
        this.input = input;
    }

    /** What the earlier input accepts and the later one refuses. */
    public static List<Gap> ofInput(Schema before, Schema now) {
        return new Inclusion(true).gaps(Conjunction.of(List.of(before)), Conjunction.of(List.of(now)));
    }

    /** What the later output admits and the earlier one ruled out. */
    public static List<Gap> ofOutput(Schema before, Schema now) {
        return new Inclusion(false).gaps(Conjunction.of(List.of(now)), Conjunction.of(List.of(before)));
    }

    boolean isInput() {
        return input;
    }

    /** Whether two schemas are written alike, their references inlined and their prose aside. */
    boolean same(Schema one, Schema other) {
        return written(one).equals(written(other));
    }

    boolean same(List<Schema> some, List<Schema> others) {
        return some.size() == others.size()
                && IntStream.range(0, some.size()).allMatch(i -> same(some.get(i), others.get(i)));
    }

    List<Gap> gaps(Conjunction narrow, Conjunction wide) {
        // A pair that is met again while it is being compared is recursive, and adds no gap of its own.
        List<Gap> gaps = known.putIfAbsent(List.of(narrow, wide), List.of());
        if (gaps == null) {
            level++;
            gaps = compare(new Pair(narrow, wide, this))
                    .distinct()
                    .sorted(Comparator.comparing(gap -> !gap.certain()))
                    .limit(MOST_GAPS)
                    .toList();
            level--;
            known.put(List.of(narrow, wide), gaps);
        }
        return gaps;
    }

    private Stream<Gap> compare(Pair pair) {
        // Writing out a recursive schema means writing its whole cycle, which is too much to do at every step.
        boolean cheap = level == 1 || pair.wide().parts().stream().noneMatch(Schema::isRecursive);
        if (pair.narrow().types().isEmpty() || pair.wide().admitsAnything() || (cheap && pair.isAlike())) {
            return Stream.empty();
        }
        if (known.size() > MOST_STEPS || level > MOST_LEVELS) {
            return pair.doubt("too intricate to compare", "too intricate to compare");
        }
        return Stream.concat(
                BehaviourGaps.of(pair), ValueGaps.ofListed(pair).orElseGet(() -> UnionGaps.of(pair).stream()));
    }

    private Node written(Schema schema) {
        return written.computeIfAbsent(schema, root -> StandAlone.write(root, StandAlone.Detail.CONSTRAINTS));
    }
}
