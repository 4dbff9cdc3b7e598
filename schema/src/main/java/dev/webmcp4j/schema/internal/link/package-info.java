/** Follows references within and across files, and builds the model's schemas from what they reach. */
@NullMarked
package dev.webmcp4j.schema.internal.link;

import org.jspecify.annotations.NullMarked;
