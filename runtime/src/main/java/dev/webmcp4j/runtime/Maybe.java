package dev.webmcp4j.runtime;

import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A property that is optional and may also be {@code null}. In an update, absent tends to mean "leave it", and null
 * "clear it".
 *
 * @param <T> the type of its value
 */
public final class Maybe<T> {
    private final boolean sent;
    private final @Nullable T value;

    private Maybe(boolean sent, @Nullable T value) {
        this.sent = sent;
        this.value = value;
    }

    /** The property is left out. */
    public static <T> Maybe<T> absent() {
        return new Maybe<>(false, null);
    }

    /** The property is JSON's {@code null}. */
    public static <T> Maybe<T> ofNull() {
        return new Maybe<>(true, null);
    }

    /** The property has this value. */
    public static <T> Maybe<T> of(T value) {
        return new Maybe<>(true, Objects.requireNonNull(value));
    }

    /** Whether the property is left out. */
    public boolean isAbsent() {
        return !sent;
    }

    /** Whether the property is JSON's {@code null}. */
    public boolean isNull() {
        return sent && value == null;
    }

    /** Whether the property is neither absent nor null. */
    public boolean hasValue() {
        return value != null;
    }

    /**
     * The value.
     *
     * @throws NoSuchElementException if the property is absent or null
     */
    public T value() {
        return toOptional().orElseThrow();
    }

    /** The value, for a caller to whom absent and null are the same. */
    public Optional<T> toOptional() {
        return Optional.ofNullable(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Maybe<?> that && sent == that.sent && Objects.equals(value, that.value);
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(value) + (sent ? 1 : 0);
    }

    @Override
    public String toString() {
        return sent ? "Maybe[" + value + "]" : "Maybe.absent";
    }
}
