/** Time, heap and weight in Chromium. The page's half is {@code src/main/js}. */
@NullMarked
package dev.webmcp4j.benchmarks.page;

import org.jspecify.annotations.NullMarked;
