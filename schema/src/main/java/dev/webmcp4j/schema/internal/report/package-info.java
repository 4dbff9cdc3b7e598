/** The catalogue of findings, and the means to word and collect them. */
@NullMarked
package dev.webmcp4j.schema.internal.report;

import org.jspecify.annotations.NullMarked;
