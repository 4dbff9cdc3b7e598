package dev.webmcp4j.maven.output;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/**
 * What a goal's last good run read, wrote and said.
 *
 * @param settings a digest of everything else that its output depends on
 * @param inputs digests by file
 * @param outputs digests by file
 */
record Receipt(String settings, Map<Path, String> inputs, Map<Path, String> outputs, List<String> warnings) {
    private static final Receipt NONE = new Receipt("", Map.of(), Map.of(), List.of());

    static Receipt read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return NONE;
        }
        Properties entries = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            entries.load(in);
        }
        return new Receipt(
                entries.getProperty("settings", ""),
                digests(entries, "in/", file),
                digests(entries, "out/", file),
                entries.getProperty("warnings", "").lines().toList());
    }

    void write(Path file) throws IOException {
        Properties entries = new Properties();
        entries.setProperty("settings", settings);
        entries.setProperty("warnings", String.join("\n", warnings));
        inputs.forEach((path, digest) -> entries.setProperty("in/" + relative(path, file), digest));
        outputs.forEach((path, digest) -> entries.setProperty("out/" + relative(path, file), digest));
        Files.createDirectories(file.resolveSibling(""));
        try (OutputStream out = Files.newOutputStream(file)) {
            entries.store(out, null);
        }
    }

    boolean stillHolds(String currentSettings) throws IOException {
        return settings.equals(currentSettings) && unchanged(inputs) && unchanged(outputs);
    }

    private static boolean unchanged(Map<Path, String> digests) throws IOException {
        for (Map.Entry<Path, String> entry : digests.entrySet()) {
            if (!Digests.of(entry.getKey()).equals(entry.getValue())) {
                return false;
            }
        }
        return true;
    }

    /** Relative, so that the copy of a project never deletes files of the original. */
    private static Path relative(Path path, Path receipt) {
        return receipt.getRoot().equals(path.getRoot()) ? receipt.relativize(path) : path;
    }

    private static Map<Path, String> digests(Properties entries, String prefix, Path receipt) {
        Map<Path, String> digests = new TreeMap<>();
        for (String key : entries.stringPropertyNames()) {
            if (key.startsWith(prefix)) {
                digests.put(receipt.resolve(key.substring(prefix.length())).normalize(), entries.getProperty(key));
            }
        }
        return digests;
    }
}
