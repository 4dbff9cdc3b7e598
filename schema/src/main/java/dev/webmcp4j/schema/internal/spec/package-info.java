/** The format of a spec around its schemas: toolsets, tools, errors and policy. */
@NullMarked
package dev.webmcp4j.schema.internal.spec;

import org.jspecify.annotations.NullMarked;
