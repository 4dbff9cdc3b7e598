package dev.webmcp4j.server.internal;

import java.util.regex.Pattern;

/** Halves of a UTF-16 pair that stand alone, which no encoding can carry. */
final class Surrogates {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u([dD][89a-fA-F]\\p{XDigit}{2})|.)");

    private Surrogates() {}

    static String unescape(String json) {
        return ESCAPE.matcher(json)
                .replaceAll(escape ->
                        escape.group(1) == null ? "$0" : Character.toString(Integer.parseInt(escape.group(1), 16)));
    }

    static boolean arePaired(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i)) && Character.isBmpCodePoint(text.codePointAt(i++))) {
                return false;
            }
        }
        return true;
    }

    static String escapeLone(String json) {
        if (arePaired(json)) {
            return json;
        }
        StringBuilder escaped = new StringBuilder();
        json.codePoints().forEach(character -> {
            if (Character.getType(character) == Character.SURROGATE) {
                escaped.append("\\u").append(Integer.toHexString(character));
            } else {
                escaped.appendCodePoint(character);
            }
        });
        return escaped.toString();
    }
}
