package dev.webmcp4j.samples.zeroslop.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.samples.zeroslop.RandomDrafts;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.api.Genre;
import dev.webmcp4j.samples.zeroslop.api.Measure;
import dev.webmcp4j.samples.zeroslop.api.Status;
import dev.webmcp4j.samples.zeroslop.editor.Examples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewTest {
    private static final String DRAFT = "It is important to note that Maya owns the pricing review.";

    @Test
    void aCleanupIsNeverCalledAnEditorialReview() {
        EditResult result = cleanup(DRAFT);

        assertThat(result.status()).isEqualTo(Status.REWRITTEN_WITH_WARNINGS);
        assertThat(result.factsPreserved()).isTrue();
        assertThat(result.passedFinalChecks()).isFalse();
        assertThat(result.modelRequests()).isZero();
        assertThat(result.note()).contains("not an editorial review");
    }

    @Test
    void scoresTheShareOfStockWords() {
        EditResult result = cleanup(DRAFT);

        assertThat(result.before()).isEqualTo(new Measure(85.7, 11));
        assertThat(result.after()).isEqualTo(new Measure(0, 5));
        assertThat(result.scoreChange()).isEqualTo(-85.7);
        assertThat(cleanup("seamless" + " word".repeat(19)).before().score()).isEqualTo(20.8);
    }

    @ParameterizedTest
    @CsvSource({"Maya owns it., ALREADY_CLEAR", "😀, ALREADY_CLEAR", "It is seamless., UNCHANGED_NO_BETTER_VERSION"})
    void saysWhyACleanupChangedNothing(String draft, Status status) {
        assertThat(cleanup(draft).status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Maya owns the pricing review.                              | REWRITTEN                     | true
            Maya owns the seamless pricing review.                     | REWRITTEN_WITH_WARNINGS       | true
            Ask Maya.                                                  | REWRITTEN_WITH_WARNINGS       | true
            Priya owns the pricing review.                             | UNCHANGED_VERIFICATION_FAILED | false
            It is important to note that Maya owns the pricing review. | UNCHANGED_NO_BETTER_VERSION   | false
            It is important to note that Maya owns it.                 | UNCHANGED_NO_BETTER_VERSION   | false
            """)
    void takesAModelsEditOnlyIfItKeepsTheFactsAndScoresNoWorse(String edit, Status status, boolean taken) {
        EditResult result = new Review(DRAFT, Genre.GENERAL).ofModelEdit(edit, 1);

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.text()).isEqualTo(taken ? edit : DRAFT);
        assertThat(result.scoreChange() < 0).isEqualTo(taken);
        assertThat(result.passedFinalChecks()).isEqualTo(status == Status.REWRITTEN);
    }

    @ParameterizedTest
    @CsvSource({"3, REWRITTEN_WITH_WARNINGS", "4, REWRITTEN", "15, REWRITTEN", "16, REWRITTEN_WITH_WARNINGS"})
    void warnsOfAnEditOutsideAThirdToFiveQuartersOfTheDraftsWords(int words, Status status) {
        Review ofTwelveWords = new Review("word ".repeat(12), Genre.GENERAL);

        assertThat(ofTwelveWords.ofModelEdit("word ".repeat(words), 1).status()).isEqualTo(status);
    }

    @Test
    void aRulesOwnWordIsNoAddedName() {
        assertThat(new Review("Learnings from Q3 are in. We utilize logs.", Genre.PROFESSIONAL)
                        .ofCleanup()
                        .text())
                .isEqualTo("Lessons from Q3 are in. We use logs.");
    }

    @ParameterizedTest
    @EnumSource
    void cleansEachExampleCompletely(Genre genre) {
        EditResult result = new Review(Examples.of(genre), genre).ofCleanup();

        assertThat(result.before().score()).isPositive();
        assertThat(result.after().score()).isZero();
    }

    @Test
    void anyDraftGetsAValidResultThatIsNoWorse() {
        RandomDrafts.of(1_500).forEach(draft -> {
            EditResult result = new Review(draft, Genre.EMAIL).ofCleanup();

            assertThat(EditResult.CODEC.decode(EditResult.CODEC.encode(result))).isEqualTo(result);
            assertThat(result.text()).as(draft).isNotBlank();
            assertThat(result.scoreChange()).as(draft).isNotPositive();
            assertThat(result.text().equals(draft))
                    .as(draft)
                    .isEqualTo(result.status() != Status.REWRITTEN_WITH_WARNINGS);
        });
    }

    private static EditResult cleanup(String draft) {
        return new Review(draft, Genre.GENERAL).ofCleanup();
    }
}
