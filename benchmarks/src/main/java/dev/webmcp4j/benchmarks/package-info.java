/** The entry point of {@code scripts/benchmark}. Each part lies in a package below, and uses {@code harness}. */
@NullMarked
package dev.webmcp4j.benchmarks;

import org.jspecify.annotations.NullMarked;
