/** Compiles a toolset to a JavaScript module with javac and TeaVM, in process. Knows nothing of Maven. */
@NullMarked
package dev.webmcp4j.maven.bundle;

import org.jspecify.annotations.NullMarked;
