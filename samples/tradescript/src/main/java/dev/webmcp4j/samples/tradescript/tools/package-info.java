/** Binds the generated toolset to the dispatcher. It is free of the browser, so it runs on a JVM too. */
@NullMarked
package dev.webmcp4j.samples.tradescript.tools;

import org.jspecify.annotations.NullMarked;
