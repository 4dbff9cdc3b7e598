/**
 * The pipeline that every transport drives: limits, validation, policy, handler, envelope. Start at {@link
 * dev.webmcp4j.runtime.internal.call.Call}. It works by callbacks, and blocks only around a Java handler, so that a
 * bundle without one carries no coroutines. Not API.
 */
@NullMarked
package dev.webmcp4j.runtime.internal.call;

import org.jspecify.annotations.NullMarked;
