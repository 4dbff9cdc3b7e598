package dev.webmcp4j.runtime.internal.call;

import dev.webmcp4j.runtime.internal.check.Rule;
import org.jspecify.annotations.Nullable;

/** An error that a tool lists, with the rule for its details if it declares any. */
public record ErrorContract(String code, @Nullable Rule details) {}
