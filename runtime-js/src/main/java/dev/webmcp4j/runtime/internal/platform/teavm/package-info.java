/** Puts the browser into the runtime's platform seam in every TeaVM build. Not API. */
@NullMarked
package dev.webmcp4j.runtime.internal.platform.teavm;

import org.jspecify.annotations.NullMarked;
