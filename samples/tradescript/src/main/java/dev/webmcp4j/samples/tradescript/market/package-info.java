/** A simulated market: invented instruments whose prices follow a seeded random walk. */
@NullMarked
package dev.webmcp4j.samples.tradescript.market;

import org.jspecify.annotations.NullMarked;
