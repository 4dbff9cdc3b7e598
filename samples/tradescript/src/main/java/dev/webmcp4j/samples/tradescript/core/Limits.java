package dev.webmcp4j.samples.tradescript.core;

import dev.webmcp4j.samples.tradescript.api.Capacity;
import dev.webmcp4j.samples.tradescript.api.RiskLimits;

/** The limits that the spec states as defaults. */
public final class Limits {
    public static final Capacity CAPACITY = Capacity.builder().build();
    public static final RiskLimits RISK = RiskLimits.builder().build();

    private Limits() {}
}
