/** Rewrites a saved tool list as YAML for people. */
@NullMarked
package dev.webmcp4j.schema.internal.tidy;

import org.jspecify.annotations.NullMarked;
