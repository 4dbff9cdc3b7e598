/** The starter project. Its templates are among this package's resources. */
@NullMarked
package dev.webmcp4j.maven.init;

import org.jspecify.annotations.NullMarked;
