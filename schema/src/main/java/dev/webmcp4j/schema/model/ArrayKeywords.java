package dev.webmcp4j.schema.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The keywords for arrays. Counts are capped at {@code Integer.MAX_VALUE}.
 *
 * @param items for the items after {@code prefixItems}
 */
public record ArrayKeywords(
        List<Schema> prefixItems,
        Optional<Schema> items,
        OptionalInt minItems,
        OptionalInt maxItems,
        boolean uniqueItems,
        Optional<Contains> contains,
        Optional<Schema> unevaluatedItems) {
    public static final ArrayKeywords NONE = new ArrayKeywords(
            List.of(),
            Optional.empty(),
            OptionalInt.empty(),
            OptionalInt.empty(),
            false,
            Optional.empty(),
            Optional.empty());

    public ArrayKeywords {
        prefixItems = List.copyOf(prefixItems);
    }

    /** {@code contains}, with {@code minContains} (1 unless stated) and {@code maxContains}. */
    public record Contains(Schema schema, int min, OptionalInt max) {}

    public Stream<Schema> subschemas() {
        return Stream.concat(
                prefixItems.stream(),
                Stream.of(items, contains.map(Contains::schema), unevaluatedItems)
                        .flatMap(Optional::stream));
    }
}
