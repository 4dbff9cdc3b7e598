/** Turns YAML and JSON files into positioned nodes, within limits. Knows nothing of specs or schemas. */
@NullMarked
package dev.webmcp4j.schema.internal.parse;

import org.jspecify.annotations.NullMarked;
