/** Writes the model as the JSON that agents and other builds see, and tells which values that JSON accepts. */
@NullMarked
package dev.webmcp4j.schema.contract;

import org.jspecify.annotations.NullMarked;
