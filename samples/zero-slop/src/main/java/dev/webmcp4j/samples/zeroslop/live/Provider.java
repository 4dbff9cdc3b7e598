package dev.webmcp4j.samples.zeroslop.live;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A service with OpenAI's chat-completions API.
 *
 * @param key empty for a service that needs none
 */
public record Provider(String role, URI endpoint, String model, String key) {
    static final String HOW_TO_SET = "To set one, start the server with ZERO_SLOP_PRIMARY_URL (the base of an"
            + " OpenAI-compatible API), ZERO_SLOP_PRIMARY_MODEL and, if needed, ZERO_SLOP_PRIMARY_KEY.";

    /** The primary provider and the fallback, as far as they are set. */
    public static List<Provider> from(Map<String, String> environment) {
        List<Provider> providers = new ArrayList<>();
        for (String role : List.of("PRIMARY", "FALLBACK")) {
            String prefix = "ZERO_SLOP_" + role + "_";
            String url = environment.getOrDefault(prefix + "URL", "").strip();
            String model = environment.getOrDefault(prefix + "MODEL", "").strip();
            String key = environment.getOrDefault(prefix + "KEY", "").strip();
            if (url.isEmpty() && model.isEmpty()) {
                continue;
            }
            if (!url.matches("https?://\\S+") || model.isEmpty()) {
                throw new IllegalArgumentException("Set " + prefix + "URL to an http or https address, and " + prefix
                        + "MODEL to a model's name.");
            }
            providers.add(new Provider(role, URI.create(url.replaceFirst("/*$", "/chat/completions")), model, key));
        }
        return providers;
    }

    /** Leaves out the key, and the address, which may hold one. */
    @Override
    public String toString() {
        return role + " (" + model + ")";
    }
}
