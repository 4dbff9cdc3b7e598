/** Small parts that the whole terminal shares. They use the generated types, and nothing else of the sample. */
@NullMarked
package dev.webmcp4j.samples.tradescript.core;

import org.jspecify.annotations.NullMarked;
