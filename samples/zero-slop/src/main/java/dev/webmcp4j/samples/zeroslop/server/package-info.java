/** The site on embedded Jetty: pages, the live edit's endpoint, standard MCP and the usage counters. */
@NullMarked
package dev.webmcp4j.samples.zeroslop.server;

import org.jspecify.annotations.NullMarked;
