package dev.webmcp4j.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @ParameterizedTest
    @ValueSource(longs = {0, 9_007_199_254_740_991L, -9_007_199_254_740_991L})
    void safeIntegerIsExact(long value) {
        assertThat((long) Json.of(value).value()).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(longs = {9_007_199_254_740_992L, 9_007_199_254_740_993L, -9_007_199_254_740_993L, Long.MIN_VALUE})
    void largerIntegerIsRefusedRatherThanRounded(long value) {
        assertThatIllegalArgumentException().isThrownBy(() -> Json.of(value)).withMessageContaining("" + value);
    }
}
