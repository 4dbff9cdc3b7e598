/** The goals. Each turns its parameters into a request, and findings into Maven's log. */
@NullMarked
package dev.webmcp4j.maven;

import org.jspecify.annotations.NullMarked;
