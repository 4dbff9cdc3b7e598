/** Writes the model back as JSON that stands alone. */
@NullMarked
package dev.webmcp4j.schema.internal.advertise;

import org.jspecify.annotations.NullMarked;
