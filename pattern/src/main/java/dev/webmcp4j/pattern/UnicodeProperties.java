package dev.webmcp4j.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.jcodings.IntHolder;
import org.jcodings.specific.UTF8Encoding;

/** What {@code \p{...}} stands for. Joni's tables take any spelling of a name, so ECMAScript's are listed. */
final class UnicodeProperties {
    static final String ADVICE = "is not a supported Unicode property. Names are case-sensitive, and a script is"
            + " written as in \\p{Script=Greek}. Script_Extensions, Bidi_Mirrored and"
            + " Changes_When_NFKC_Casefolded are not available on a JVM.";

    private static final Properties NAMES = load();

    private UnicodeProperties() {}

    static Optional<BitSet> find(String expression) {
        int equals = expression.indexOf('=');
        String name = expression.substring(equals + 1);
        boolean known =
                switch (expression.substring(0, equals + 1)) {
                    case "" -> lists("categories", name) || lists("binary", name);
                    case "gc=", "General_Category=" -> lists("categories", name);
                    case "sc=", "Script=" -> lists("scripts", name);
                    default -> false;
                };
        return known ? Optional.of(members(name)) : Optional.empty();
    }

    private static boolean lists(String kind, String name) {
        return List.of(NAMES.getProperty(kind, "").split(" ", -1)).contains(name);
    }

    private static BitSet members(String name) {
        // Joni keeps "punct" and its like for POSIX classes, which are not always the same sets.
        byte[] key = (name.equals("punct") ? "P" : name).getBytes(UTF_8);
        UTF8Encoding tables = UTF8Encoding.INSTANCE;
        int[] ranges = tables.ctypeCodeRange(tables.propertyNameToCType(key, 0, key.length), new IntHolder());
        BitSet members = new BitSet();
        for (int i = 0; i < ranges[0]; i++) {
            members.set(ranges[2 * i + 1], ranges[2 * i + 2] + 1);
        }
        return members;
    }

    private static Properties load() {
        try (InputStream in = UnicodeProperties.class.getResourceAsStream("unicode-names.properties")) {
            Properties names = new Properties();
            names.load(Objects.requireNonNull(in));
            return names;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
