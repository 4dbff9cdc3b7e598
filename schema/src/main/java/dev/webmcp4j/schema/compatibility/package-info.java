/**
 * Tells breaking from compatible changes. Each rule is a class, and
 * {@link dev.webmcp4j.schema.compatibility.Compatibility} lists them.
 */
@NullMarked
package dev.webmcp4j.schema.compatibility;

import org.jspecify.annotations.NullMarked;
