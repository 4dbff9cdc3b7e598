/**
 * WebMCP from Java that TeaVM compiles: {@link dev.webmcp4j.browser.WebMcp} exposes a toolset, and {@link
 * dev.webmcp4j.browser.Coroutines} lets blocking code wait for promises.
 */
@NullMarked
package dev.webmcp4j.browser;

import org.jspecify.annotations.NullMarked;
