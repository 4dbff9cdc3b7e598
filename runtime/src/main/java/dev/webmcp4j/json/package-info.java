/** Immutable JSON values, the same on a JVM and in a browser. Uses only the platform seam. */
@NullMarked
package dev.webmcp4j.json;

import org.jspecify.annotations.NullMarked;
