/** Turns the chart's state into an ECharts option, which is plain JSON. Free of the browser. */
@NullMarked
package dev.webmcp4j.samples.tradescript.plot;

import org.jspecify.annotations.NullMarked;
