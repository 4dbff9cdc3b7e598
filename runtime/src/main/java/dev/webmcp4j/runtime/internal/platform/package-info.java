/** The seam that a JVM or a browser fills. Not API. */
@NullMarked
package dev.webmcp4j.runtime.internal.platform;

import org.jspecify.annotations.NullMarked;
