package dev.webmcp4j.runtime.internal.codec;

import dev.webmcp4j.json.Json;

/** Converts between valid JSON and a Java type. The methods are protected so that a codec does not offer them. */
public abstract class Mapping<T> {
    protected Mapping() {}

    protected abstract T read(Json json);

    protected abstract Json write(T value);
}
