package dev.webmcp4j.browser;

import dev.webmcp4j.browser.internal.Js;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** A promise that Java was waiting for has been rejected. */
public final class PromiseRejectedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable JSObject reason;

    PromiseRejectedException(@Nullable JSObject reason) {
        super(Js.describe(reason));
        this.reason = reason;
    }

    /** What it was rejected with, usually an {@code Error}. */
    public @Nullable JSObject reason() {
        return reason;
    }

    /** The reason's {@code code} property, if that is text. */
    public Optional<String> code() {
        return Optional.of(Js.text(reason, "code")).filter(code -> !code.isEmpty());
    }
}
