/** Prose as tokens, and the changes between two texts. It also runs under TeaVM, so it uses no regular expression. */
@NullMarked
package dev.webmcp4j.samples.zeroslop.text;

import org.jspecify.annotations.NullMarked;
