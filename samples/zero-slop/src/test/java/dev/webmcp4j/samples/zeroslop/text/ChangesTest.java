package dev.webmcp4j.samples.zeroslop.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.samples.zeroslop.RandomDrafts;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChangesTest {
    @Test
    void marksARewrittenPhraseAsOneChange() {
        assertThat(Changes.between("We left due to the fact that it rained.", "We left because it rained."))
                .containsExactly(
                        new Change("We left ", "We left "),
                        new Change("due to the fact that", "because"),
                        new Change(" it rained.", " it rained."));
    }

    @Test
    void findsItsPlaceAgainAfterEachChangeInALongText() {
        String draft = IntStream.range(0, 3_000)
                .mapToObj(i -> (i % 500 == 0 ? "very " : "") + "word" + i)
                .collect(joining(" "));

        assertThat(Changes.between(draft, draft.replace("very ", "")))
                .filteredOn(change -> !change.isKept())
                .hasSize(6)
                .containsOnly(new Change("very ", ""));
    }

    @Test
    void marksARemovedPassageAsOneChange() {
        String passage = IntStream.range(0, 100).mapToObj(i -> "gone" + i + " ").collect(joining());
        String rest = IntStream.range(0, 300).mapToObj(i -> "word" + i).collect(joining(" "));

        assertThat(Changes.between(passage + rest, rest))
                .containsExactly(new Change(passage, ""), new Change(rest, rest));
    }

    @Test
    void eachSideGivesItsTextBack() {
        List<String> texts = RandomDrafts.of(500).toList();
        for (int i = 1; i < texts.size(); i++) {
            assertGivesBack(texts.get(i - 1), texts.get(i));
        }
        assertGivesBack(String.join(" ", texts.subList(0, 50)), String.join(" ", texts.subList(50, 150)));
    }

    private static void assertGivesBack(String draft, String edit) {
        List<Change> changes = Changes.between(draft, edit);

        assertThat(changes.stream().map(Change::before).collect(joining())).isEqualTo(draft);
        assertThat(changes.stream().map(Change::after).collect(joining())).isEqualTo(edit);
    }
}
