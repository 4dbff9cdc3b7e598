/** The one editor that the page's controls and the tool share. It knows nothing of the browser. */
@NullMarked
package dev.webmcp4j.samples.zeroslop.editor;

import org.jspecify.annotations.NullMarked;
