/** What the parts share: inputs and their verdicts, rounds that take turns, and the table's rows. */
@NullMarked
package dev.webmcp4j.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
