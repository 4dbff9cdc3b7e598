/** The page's own TeaVM application: the editor's view, its two runners, and the usage counters. */
@NullMarked
package dev.webmcp4j.samples.zeroslop.page;

import org.jspecify.annotations.NullMarked;
