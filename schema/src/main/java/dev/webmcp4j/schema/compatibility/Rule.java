package dev.webmcp4j.schema.compatibility;

import dev.webmcp4j.schema.model.Tool;
import dev.webmcp4j.schema.model.Toolset;

/** One kind of change, to a whole toolset or to a tool that both versions have. */
interface Rule {
    default void compareToolsets(Toolset before, Toolset now, Changes changes) {}

    default void compareTools(Tool before, Tool now, Changes changes) {}
}
