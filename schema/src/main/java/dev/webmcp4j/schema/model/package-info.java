/**
 * The linked, immutable model of a spec. It exists only for specs without errors, so its users report no mistakes.
 * Maps, sets and lists keep the order of declaration. Uses no other package of ours.
 */
@NullMarked
package dev.webmcp4j.schema.model;

import org.jspecify.annotations.NullMarked;
