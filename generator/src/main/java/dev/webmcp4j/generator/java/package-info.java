/**
 * Writes the Java that users see. What the types are is decided in {@code types}, and what they are called in
 * {@code names}. A spec's text enters the code only through {@code Literals} and {@code Javadoc}.
 */
@NullMarked
package dev.webmcp4j.generator.java;

import org.jspecify.annotations.NullMarked;
