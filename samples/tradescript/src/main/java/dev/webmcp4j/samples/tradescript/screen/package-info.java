/** The panels that the user works with. They show the terminal, and act on it only through its controls. */
@NullMarked
package dev.webmcp4j.samples.tradescript.screen;

import org.jspecify.annotations.NullMarked;
