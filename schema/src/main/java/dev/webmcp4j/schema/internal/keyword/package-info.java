/** What each JSON Schema keyword takes, and the checks that need no more than one schema's own keywords. */
@NullMarked
package dev.webmcp4j.schema.internal.keyword;

import org.jspecify.annotations.NullMarked;
