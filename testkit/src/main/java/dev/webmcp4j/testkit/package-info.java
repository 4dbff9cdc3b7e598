/**
 * Support for testing tools. {@link dev.webmcp4j.testkit.ToolTester} calls handlers on the JVM, and {@link
 * dev.webmcp4j.testkit.Chromium} calls a page's tools in a real browser.
 */
@NullMarked
package dev.webmcp4j.testkit;

import org.jspecify.annotations.NullMarked;
