/** What generated validators call, a class per keyword family. Uses JSON values and the platform seam. Not API. */
@NullMarked
package dev.webmcp4j.runtime.internal.check;

import org.jspecify.annotations.NullMarked;
