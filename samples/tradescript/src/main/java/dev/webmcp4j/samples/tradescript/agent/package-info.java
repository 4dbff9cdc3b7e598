/** The authority over agents, and the six operations that they use. It knows no transport, WebMCP included. */
@NullMarked
package dev.webmcp4j.samples.tradescript.agent;

import org.jspecify.annotations.NullMarked;
