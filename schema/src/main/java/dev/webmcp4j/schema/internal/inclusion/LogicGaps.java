package dev.webmcp4j.schema.internal.inclusion;

import dev.webmcp4j.schema.model.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The keywords that are compared only for being the same, since their effect depends on all the others. */
final class LogicGaps {
    private LogicGaps() {}

    /** One use of such a keyword: its schemas, and whatever else makes it what it is. */
    private record Use(String keyword, Object setting, List<Schema> schemas) {}

    /** Adds the gaps of these keywords to the others', and casts doubt on those that one of them might close. */
    static Stream<Gap> around(Stream<Gap> others, Pair pair) {
        List<Use> narrow = uses(pair.narrow());
        List<Use> wide = uses(pair.wide());
        boolean mayClose = lacking(narrow, wide, pair).findAny().isPresent();
        Stream<Gap> own = lacking(wide, narrow, pair)
                .flatMap(use -> narrow.stream().anyMatch(other -> other.keyword.equals(use.keyword))
                        ? pair.doubt("one " + use.keyword, "a different one")
                        : pair.doubt("no " + use.keyword, use.keyword));
        return Pair.all(others.map(gap -> mayClose ? gap.inDoubt() : gap), own, unevaluated(pair));
    }

    private static Stream<Use> lacking(List<Use> wanted, List<Use> present, Pair pair) {
        return wanted.stream().filter(use -> present.stream()
                .noneMatch(other -> other.keyword.equals(use.keyword)
                        && other.setting.equals(use.setting)
                        && pair.inclusion().same(other.schemas, use.schemas)));
    }

    private static List<Use> uses(Conjunction schema) {
        List<Use> uses = new ArrayList<>();
        for (Schema part : schema.parts()) {
            part.logic().not().ifPresent(not -> uses.add(new Use("'not'", "", List.of(not))));
            part.logic()
                    .conditional()
                    .ifPresent(conditional -> uses.add(new Use(
                            "'if'",
                            conditional.then().isPresent(),
                            conditional.subschemas().toList())));
            part.arrays()
                    .contains()
                    .ifPresent(contains -> uses.add(new Use(
                            "'contains'", List.of(contains.min(), contains.max()), List.of(contains.schema()))));
            part.objects()
                    .dependentSchemas()
                    .forEach((name, dependent) -> uses.add(new Use("'dependentSchemas'", name, List.of(dependent))));
            part.objects()
                    .dependentRequired()
                    .forEach((name, needed) -> needed.forEach(
                            other -> uses.add(new Use("'dependentRequired'", List.of(name, other), List.of()))));
        }
        return uses;
    }

    /** Beside plain properties and items these are followed exactly; beside anything else, not at all. */
    private static Stream<Gap> unevaluated(Pair pair) {
        return Stream.of(pair.narrow(), pair.wide()).anyMatch(LogicGaps::isIntricate)
                ? pair.doubt("one schema with 'unevaluated...' among its logic", "a different one")
                : Stream.empty();
    }

    private static boolean isIntricate(Conjunction schema) {
        List<Schema> owners = schema.parts().stream()
                .filter(part -> part.objects().unevaluatedProperties().isPresent()
                        || part.arrays().unevaluatedItems().isPresent())
                .toList();
        return owners.stream().anyMatch(owner -> {
            Conjunction seen = Conjunction.of(List.of(owner));
            return !seen.declared().equals(schema.declared())
                    || seen.openUnion().isPresent()
                    || !uses(seen).isEmpty()
                    || owners.size() > 1;
        });
    }
}
