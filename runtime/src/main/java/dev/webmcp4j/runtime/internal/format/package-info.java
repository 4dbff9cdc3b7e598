/**
 * The values of {@code format} that are enforced. Each is a scan in linear time, without {@code java.time} or {@code
 * java.util.regex}, which would outweigh the rest of a browser bundle. Not API.
 */
@NullMarked
package dev.webmcp4j.runtime.internal.format;

import org.jspecify.annotations.NullMarked;
