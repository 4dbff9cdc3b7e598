/** Writes the model as the JSON that agents and other builds see. Uses only the model. */
@NullMarked
package dev.webmcp4j.schema.contract;

import org.jspecify.annotations.NullMarked;
