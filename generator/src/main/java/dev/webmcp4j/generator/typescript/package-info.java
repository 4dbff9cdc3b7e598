/** The {@code .d.ts} files. Types have their Java names, but those that are used once are spelt out in place. */
@NullMarked
package dev.webmcp4j.generator.typescript;

import org.jspecify.annotations.NullMarked;
