/** The terminal as one whole, and the controls through which the user and agents alike operate it. */
@NullMarked
package dev.webmcp4j.samples.tradescript.terminal;

import org.jspecify.annotations.NullMarked;
