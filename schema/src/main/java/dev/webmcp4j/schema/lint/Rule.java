package dev.webmcp4j.schema.lint;

import dev.webmcp4j.schema.model.Location;
import dev.webmcp4j.schema.model.Tool;
import dev.webmcp4j.schema.model.Toolset;

/** One piece of advice, about a whole toolset or about each tool. */
interface Rule {
    /** Takes what a rule finds. */
    interface Findings {
        void add(Location where, String message);
    }

    /** Names the rule in diagnostics and under {@code lintIgnore}. */
    String id();

    default void checkToolset(Toolset toolset, Findings findings) {}

    default void checkTool(Toolset toolset, Tool tool, Findings findings) {}

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
