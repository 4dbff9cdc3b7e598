/** Live mode on the server: limits, model providers, and the review of a model's edit. It knows no transport. */
@NullMarked
package dev.webmcp4j.samples.zeroslop.live;

import org.jspecify.annotations.NullMarked;
