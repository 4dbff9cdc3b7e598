/**
 * The types that a toolset's schemas call for, apart from any name or language. Start at {@link
 * dev.webmcp4j.generator.types.TypeModel}.
 *
 * <p>A type holds every valid value of its schema, and often more: validators are exact so that types need not be. Any
 * keyword may therefore be passed over here, and none may be read as stricter than it is.
 */
@NullMarked
package dev.webmcp4j.generator.types;

import org.jspecify.annotations.NullMarked;
