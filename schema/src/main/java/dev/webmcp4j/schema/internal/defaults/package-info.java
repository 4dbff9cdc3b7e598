/** Decides which defaults can be applied. Works on the model, and has networknt give the verdicts. */
@NullMarked
package dev.webmcp4j.schema.internal.defaults;

import org.jspecify.annotations.NullMarked;
