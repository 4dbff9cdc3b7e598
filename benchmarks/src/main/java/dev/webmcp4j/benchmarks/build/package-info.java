/** What the generator and the plugin add to a build. */
@NullMarked
package dev.webmcp4j.benchmarks.build;

import org.jspecify.annotations.NullMarked;
