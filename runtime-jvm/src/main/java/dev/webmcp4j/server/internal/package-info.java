/** The runtime's platform on a JVM, made of Jackson and Joni. Not API. */
@NullMarked
package dev.webmcp4j.server.internal;

import org.jspecify.annotations.NullMarked;
