package dev.webmcp4j.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class MaybeTest {
    @Test
    void absentNullAndAValueAreThreeThings() {
        List<Maybe<String>> all = List.of(Maybe.absent(), Maybe.ofNull(), Maybe.of("a"));

        assertThat(all).doesNotHaveDuplicates().containsExactly(Maybe.absent(), Maybe.ofNull(), Maybe.of("a"));
        assertThat(all).map(Maybe::isAbsent).containsExactly(true, false, false);
        assertThat(all).map(Maybe::isNull).containsExactly(false, true, false);
        assertThat(all).map(Maybe::hasValue).containsExactly(false, false, true);
    }

    @Test
    void onlyAValueCanBeTaken() {
        assertThat(Maybe.of("a").value()).isEqualTo("a");
        assertThatThrownBy(Maybe.ofNull()::value).isInstanceOf(NoSuchElementException.class);
    }
}
