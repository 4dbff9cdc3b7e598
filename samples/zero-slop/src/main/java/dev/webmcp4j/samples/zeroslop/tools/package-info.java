/** The tools' handlers. They are compiled into the lazy WebMCP bundle, which shares no Java object with the page. */
@NullMarked
package dev.webmcp4j.samples.zeroslop.tools;

import org.jspecify.annotations.NullMarked;
