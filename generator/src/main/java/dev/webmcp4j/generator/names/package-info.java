/**
 * The one place that picks the names which users see. They are our users' public API: docs/java.md states the rule, and
 * it does not change.
 */
@NullMarked
package dev.webmcp4j.generator.names;

import org.jspecify.annotations.NullMarked;
