/** Java that the tests run in a page. */
@NullMarked
package dev.webmcp4j.it.page;

import org.jspecify.annotations.NullMarked;
