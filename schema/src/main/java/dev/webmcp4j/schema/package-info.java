/** Reads spec files into the model, and reports their mistakes. {@link dev.webmcp4j.schema.SpecReader} is the way in. */
@NullMarked
package dev.webmcp4j.schema;

import org.jspecify.annotations.NullMarked;
