/** Ten times the work, beside itself. */
@NullMarked
package dev.webmcp4j.benchmarks.scale;

import org.jspecify.annotations.NullMarked;
