/** What the chart and the watchlist hold. Nothing here draws, or knows of a browser. */
@NullMarked
package dev.webmcp4j.samples.tradescript.chart;

import org.jspecify.annotations.NullMarked;
