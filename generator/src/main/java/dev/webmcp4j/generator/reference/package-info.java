/** {@code <toolset>.md}: the tools' reference page, with an example of each call. */
@NullMarked
package dev.webmcp4j.generator.reference;

import org.jspecify.annotations.NullMarked;
