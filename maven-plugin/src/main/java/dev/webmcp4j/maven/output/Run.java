package dev.webmcp4j.maven.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One run of a goal. Its output stays in memory until {@link Ledger#commit}, so a failed run changes nothing. */
public final class Run {
    final String settings;
    final Map<Path, String> inputs = new TreeMap<>();
    final Map<Path, String> contents = new TreeMap<>();
    final List<Path> leftovers = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    /** Starts a run whose output depends on these values, as their {@code toString()} shows them. */
    public Run(List<?> settings) {
        this.settings = Digests.of(settings.toString());
    }

    /** Notes how these files are now, missing ones included. A later change to one calls for a new run. */
    public void dependsOn(Collection<Path> files) throws IOException {
        for (Path file : files) {
            Path path = file.toAbsolutePath().normalize();
            if (!inputs.containsKey(path)) {
                inputs.put(path, Digests.of(path));
            }
        }
    }

    public void produces(Path file, String content) {
        contents.put(file.toAbsolutePath().normalize(), content);
    }

    /** Names files that are ours although no receipt may say so. They go, unless a run still produces them. */
    public void replaces(Collection<Path> files) {
        files.forEach(file -> leftovers.add(file.toAbsolutePath().normalize()));
    }

    /** Keeps a warning, to be repeated for as long as this run's output stands. */
    public void warns(String warning) {
        warnings.add(warning);
    }
}
