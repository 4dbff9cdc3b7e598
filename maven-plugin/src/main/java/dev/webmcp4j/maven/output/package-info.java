/** Writes only what changed, removes what is stale, and tells when a goal need not run. Knows nothing of Maven. */
@NullMarked
package dev.webmcp4j.maven.output;

import org.jspecify.annotations.NullMarked;
