package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.text.Token;
import dev.webmcp4j.samples.zeroslop.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A set of words, written as one string. */
final class Words {
    private final Set<String> keys;

    Words(String words) {
        keys = new HashSet<>(keysOf(words));
    }

    static List<String> keysOf(String words) {
        List<String> keys = new ArrayList<>();
        for (Token token : Tokenizer.split(words)) {
            if (token.is(Token.Kind.WORD)) {
                keys.add(token.key());
            }
        }
        return keys;
    }

    boolean has(Token token) {
        return has(token.key());
    }

    boolean has(String key) {
        return keys.contains(key);
    }
}
