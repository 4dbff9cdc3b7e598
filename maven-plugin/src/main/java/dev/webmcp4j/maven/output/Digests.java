package dev.webmcp4j.maven.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;

/** Short texts that change when the thing they stand for does. */
public final class Digests {
    private Digests() {}

    public static String of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** Stands for a file, a folder or the absence of both. Jars are large and never edited, so they are not read. */
    public static String of(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            StringBuilder entries = new StringBuilder();
            try (Stream<Path> tree = Files.walk(path)) {
                for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                    entries.append(path.relativize(file)).append(of(file));
                }
            }
            return of(entries.toString());
        }
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            return "absent";
        }
        if (path.toString().endsWith(".jar")) {
            return Files.size(path) + "@" + Files.getLastModifiedTime(path);
        }
        return of(Files.readAllBytes(path));
    }

    private static String of(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java platform has SHA-256", e);
        }
    }
}
