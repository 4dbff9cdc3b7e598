package dev.webmcp4j.schema.internal.inclusion;

import dev.webmcp4j.schema.model.JsonType;
import dev.webmcp4j.schema.model.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The two schemas at one place, and the means to say how they differ. */
record Pair(Conjunction narrow, Conjunction wide, Inclusion inclusion) {
    /** Whether the first schema of each, which stands for all its parts, is written like the other's. */
    boolean isAlike() {
        return narrow.isOneSchema()
                && wide.isOneSchema()
                && inclusion.same(narrow.parts().get(0), wide.parts().get(0));
    }

    boolean bothAdmit(JsonType type) {
        return narrow.types().contains(type) && wide.types().contains(type);
    }

    Stream<Gap> gap(String narrowSays, String wideSays) {
        return Stream.of(new Gap("", narrow.says(narrowSays), wide.says(wideSays), true));
    }

    Stream<Gap> doubt(String narrowSays, String wideSays) {
        return gap(narrowSays, wideSays).map(Gap::inDoubt);
    }

    /** The gaps one step down, where the two schemas are found the same way. */
    Stream<Gap> under(String step, Function<Conjunction, Conjunction> part) {
        return inclusion.gaps(part.apply(narrow), part.apply(wide)).stream().map(gap -> gap.under(step));
    }

    /** Compares a keyword such as {@code minLength}. */
    Stream<Gap> atLeast(String keyword, Function<Schema, OptionalInt> count) {
        int least = counts(narrow, count).max().orElse(0);
        int needed = counts(wide, count).max().orElse(0);
        return least >= needed
                ? Stream.empty()
                : gap(least == 0 ? "no " + keyword : keyword + " " + least, keyword + " " + needed);
    }

    /** Compares a keyword such as {@code maxLength}. */
    Stream<Gap> atMost(String keyword, Function<Schema, OptionalInt> count) {
        OptionalInt most = counts(narrow, count).min();
        int allowed = counts(wide, count).min().orElse(Integer.MAX_VALUE);
        return most.orElse(Integer.MAX_VALUE) <= allowed
                ? Stream.empty()
                : gap(most.isEmpty() ? "no " + keyword : keyword + " " + most.getAsInt(), keyword + " " + allowed);
    }

    static IntStream counts(Conjunction schema, Function<Schema, OptionalInt> count) {
        return schema.parts().stream().flatMapToInt(part -> count.apply(part).stream());
    }

    @SafeVarargs
    static Stream<Gap> all(Stream<Gap>... groups) {
        List<Gap> gaps = new ArrayList<>();
        for (Stream<Gap> group : groups) {
            group.forEach(gaps::add);
        }
        return gaps.stream();
    }
}
