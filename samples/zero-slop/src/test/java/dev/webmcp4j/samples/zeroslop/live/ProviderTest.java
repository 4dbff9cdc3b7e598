package dev.webmcp4j.samples.zeroslop.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProviderTest {
    @Test
    void readsThePrimaryAndTheFallbackFromTheEnvironment() {
        List<Provider> providers = Provider.from(Map.of(
                "ZERO_SLOP_FALLBACK_URL", "http://127.0.0.1:2/v1/",
                "ZERO_SLOP_FALLBACK_MODEL", "small",
                "ZERO_SLOP_PRIMARY_URL", "http://127.0.0.1:1/v1",
                "ZERO_SLOP_PRIMARY_MODEL", "large",
                "ZERO_SLOP_PRIMARY_KEY", "secret"));

        assertThat(providers)
                .containsExactly(
                        new Provider(
                                "PRIMARY", URI.create("http://127.0.0.1:1/v1/chat/completions"), "large", "secret"),
                        new Provider("FALLBACK", URI.create("http://127.0.0.1:2/v1/chat/completions"), "small", ""));
        assertThat(providers.toString()).doesNotContain("secret");
    }

    @Test
    void namesWhatAHalfSetProviderLacks() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Provider.from(Map.of("ZERO_SLOP_PRIMARY_URL", "http://127.0.0.1:1/v1")))
                .withMessageContaining("ZERO_SLOP_PRIMARY_MODEL");
    }
}
