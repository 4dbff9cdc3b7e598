package dev.webmcp4j.maven.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/** What a script costs a visitor. */
public final class Sizes {
    private Sizes() {}

    public static String describe(String script) throws IOException {
        byte[] bytes = script.getBytes(UTF_8);
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(bytes);
        }
        return String.format(Locale.ROOT, "%.1f KB, %.1f KB gzipped", bytes.length / 1024.0, zipped.size() / 1024.0);
    }
}
