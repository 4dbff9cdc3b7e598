/** The entry point of the on-device engine, a TeaVM application of its own. */
@NullMarked
package dev.webmcp4j.samples.zeroslop.worker;

import org.jspecify.annotations.NullMarked;
