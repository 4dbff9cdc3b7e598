package dev.webmcp4j.runtime.internal.platform;

import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the platform on a JVM. A TeaVM build substitutes a class of its own for this one. */
final class PlatformLookup {
    private static final @Nullable Platform FOUND = ServiceLoader.load(Platform.class, Platform.class.getClassLoader())
            .findFirst()
            .orElse(null);

    private PlatformLookup() {}

    static Platform find() {
        if (FOUND == null) {
            throw new IllegalStateException(
                    "To run WebMCP4J code on a JVM, add the dependency dev.webmcp4j:webmcp-runtime-jvm.");
        }
        return FOUND;
    }
}
