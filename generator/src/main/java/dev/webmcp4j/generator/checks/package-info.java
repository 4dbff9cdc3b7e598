/** Writes a toolset's validators and untyped contracts, a class per keyword family. Uses only the model. */
@NullMarked
package dev.webmcp4j.generator.checks;

import org.jspecify.annotations.NullMarked;
