/** What generated codecs are made of. Readers here take JSON that has passed its schema, and check nothing again. */
@NullMarked
package dev.webmcp4j.runtime.internal.codec;

import org.jspecify.annotations.NullMarked;
