/** Advice on how well a valid toolset will serve agents. Each rule is a class, and {@link dev.webmcp4j.schema.lint.Lint} lists them. */
@NullMarked
package dev.webmcp4j.schema.lint;

import org.jspecify.annotations.NullMarked;
