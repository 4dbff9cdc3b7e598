/** Judges a spec's regular expressions at build time. Uses nothing else of this module. */
@NullMarked
package dev.webmcp4j.schema.pattern;

import org.jspecify.annotations.NullMarked;
