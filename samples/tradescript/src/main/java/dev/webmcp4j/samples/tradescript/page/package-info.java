/** The TeaVM application: its entry point, and what it exports to JavaScript so that sessions can be attached. */
@NullMarked
package dev.webmcp4j.samples.tradescript.page;

import org.jspecify.annotations.NullMarked;
