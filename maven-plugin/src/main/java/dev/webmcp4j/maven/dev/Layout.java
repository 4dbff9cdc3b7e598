package dev.webmcp4j.maven.dev;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Where a project's executions read their sources and write browser files. They add to it as they run, which spares {@code dev}
 * from reading their configuration.
 */
public record Layout(Set<Path> inputs, Set<Path> outputs) {
    /** The one in a project's plugin context. */
    public static Layout in(Map<Object, Object> pluginContext) {
        return (Layout) pluginContext.computeIfAbsent(
                Layout.class.getName(), key -> new Layout(new LinkedHashSet<>(), new LinkedHashSet<>()));
    }
}
