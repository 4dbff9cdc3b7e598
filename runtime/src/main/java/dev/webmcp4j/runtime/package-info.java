/**
 * What handlers and generated code are written against, in a page and on a server alike. Start at {@link
 * dev.webmcp4j.runtime.Toolset}.
 */
@NullMarked
package dev.webmcp4j.runtime;

import org.jspecify.annotations.NullMarked;
