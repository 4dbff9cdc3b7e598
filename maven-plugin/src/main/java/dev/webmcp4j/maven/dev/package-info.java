/** The development server and its file watcher. Knows nothing of Maven. */
@NullMarked
package dev.webmcp4j.maven.dev;

import org.jspecify.annotations.NullMarked;
