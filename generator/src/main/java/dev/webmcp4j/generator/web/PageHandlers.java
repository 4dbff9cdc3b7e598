package dev.webmcp4j.generator.web;

import java.util.Optional;

/**
 * A site's class that implements a toolset's page handlers.
 *
 * @param className its canonical name
 * @param hostType the canonical name of its constructor's one parameter, a JSO type; empty if it takes none
 */
public record PageHandlers(String className, Optional<String> hostType) {}
