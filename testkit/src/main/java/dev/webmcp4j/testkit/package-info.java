/** JUnit Jupiter support for testing tools. {@link dev.webmcp4j.testkit.Chromium} calls them in a real browser. */
@NullMarked
package dev.webmcp4j.testkit;

import org.jspecify.annotations.NullMarked;
