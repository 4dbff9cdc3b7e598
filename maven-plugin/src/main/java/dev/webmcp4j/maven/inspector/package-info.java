/** The inspector. It runs in the browser: the {@code dev} goal compiles it with TeaVM when it starts. */
@NullMarked
package dev.webmcp4j.maven.inspector;

import org.jspecify.annotations.NullMarked;
