package dev.webmcp4j.generator.types;

import java.util.Optional;

/**
 * What a name is to be made from.
 *
 * @param text from the spec, such as a property's key
 * @param suffix words that follow it, such as {@code Item}
 * @param javaName an {@code x-java-name}, which replaces the text
 */
public record Label(String text, String suffix, Optional<String> javaName) {
    public static Label of(String text) {
        return new Label(text, "", Optional.empty());
    }

    public Label followedBy(String word) {
        return new Label(text, suffix + word, javaName);
    }

    /** An {@code x-java-name} names the thing itself, so it takes the place of any suffix too. */
    public Label overriddenBy(Optional<String> name) {
        return name.isPresent() ? new Label(text, "", name) : this;
    }
}
