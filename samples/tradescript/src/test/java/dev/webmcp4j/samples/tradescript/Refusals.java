package dev.webmcp4j.samples.tradescript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.webmcp4j.runtime.ToolError;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

public final class Refusals {
    private Refusals() {}

    public static <E extends ToolError> E assertRefused(Class<E> error, ThrowingCallable action) {
        Refusal refusal = catchThrowableOfType(Refusal.class, action);
        assertThat(refusal).as("a refusal with %s", error.getSimpleName()).isNotNull();
        assertThat(refusal.error()).isInstanceOf(error);
        return error.cast(refusal.error());
    }
}
