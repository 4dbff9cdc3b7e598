/** The tool servlet under load on loopback, beside the same servlet written by hand. */
@NullMarked
package dev.webmcp4j.benchmarks.load;

import org.jspecify.annotations.NullMarked;
