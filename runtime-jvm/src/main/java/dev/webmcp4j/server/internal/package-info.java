/** The runtime's platform on a JVM, made of Jackson and Joni, and what the server's transports share. Not API. */
@NullMarked
package dev.webmcp4j.server.internal;

import org.jspecify.annotations.NullMarked;
