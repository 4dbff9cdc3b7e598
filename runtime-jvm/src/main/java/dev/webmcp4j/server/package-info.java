/** Answers a page's calls to its {@code runsOn: server} tools. Needs the Jakarta Servlet API. */
@NullMarked
package dev.webmcp4j.server;

import org.jspecify.annotations.NullMarked;
