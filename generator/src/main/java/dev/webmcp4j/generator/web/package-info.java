/** The JavaScript beside a bundle, and the Java class at which TeaVM starts to compile one. */
@NullMarked
package dev.webmcp4j.generator.web;

import org.jspecify.annotations.NullMarked;
