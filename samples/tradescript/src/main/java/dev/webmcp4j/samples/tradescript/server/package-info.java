/** Serves the page. Everything else happens in the browser. */
@NullMarked
package dev.webmcp4j.samples.tradescript.server;

import org.jspecify.annotations.NullMarked;
