/**
 * ECMAScript regular expressions on a JVM, by translation for Joni, which backtracks on the heap and carries the same
 * Unicode tables as Chromium. The build judges patterns with it and a server runs them with it. Not for users.
 */
@NullMarked
package dev.webmcp4j.pattern;

import org.jspecify.annotations.NullMarked;
