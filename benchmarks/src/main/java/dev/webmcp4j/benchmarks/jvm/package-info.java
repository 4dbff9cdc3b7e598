/** Validating and decoding on the JVM, beside networknt and Jackson. */
@NullMarked
package dev.webmcp4j.benchmarks.jvm;

import org.jspecify.annotations.NullMarked;
