/** The phrase rules, the cleanup, the scorer and the source check. The same code runs in the worker and on the server. */
@NullMarked
package dev.webmcp4j.samples.zeroslop.engine;

import org.jspecify.annotations.NullMarked;
