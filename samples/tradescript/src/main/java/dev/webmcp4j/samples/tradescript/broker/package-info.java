/** A paper broker over the simulated market: previews, orders, fills, positions and risk limits. */
@NullMarked
package dev.webmcp4j.samples.tradescript.broker;

import org.jspecify.annotations.NullMarked;
