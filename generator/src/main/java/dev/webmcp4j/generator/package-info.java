/** Model in, files out, in memory. Uses the schema module, and names the runtime's classes without loading them. */
@NullMarked
package dev.webmcp4j.generator;

import org.jspecify.annotations.NullMarked;
