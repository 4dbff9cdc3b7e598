package dev.webmcp4j.runtime.internal.call;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.runtime.internal.check.Repair;
import dev.webmcp4j.runtime.internal.check.Rule;
import dev.webmcp4j.runtime.internal.check.Validation;
import dev.webmcp4j.runtime.internal.check.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A toolset without its Java types.
 *
 * @param isErrorEnvelope whether the envelope is {@code isError} rather than {@code ok}
 * @param repair null unless the spec asks for it, so that other bundles do not carry it
 * @param bound the rule for the object of bound values
 */
public record ToolsetContract(
        String name,
        boolean isErrorEnvelope,
        boolean retireOnClose,
        Limits limits,
        @Nullable Repair repair,
        Rule bound,
        List<ToolContract> tools) {
    /** The tool of this name, or null. */
    public @Nullable ToolContract tool(String toolName) {
        for (int i = 0; i < tools.size(); i++) {
            if (tools.get(i).name().equals(toolName)) {
                return tools.get(i);
            }
        }
        return null;
    }

    /**
     * Returns the bound values as a handler is to see them.
     *
     * @throws IllegalArgumentException if they are not what the spec declares
     */
    public JsonObject checkBound(Json values) {
        Verdict verdict = Validation.ofInput(values, bound, null);
        if (verdict.isValid() && verdict.value() instanceof JsonObject object) {
            return object;
        }
        throw new IllegalArgumentException("Supply the bound values that " + name + " declares. " + verdict.message());
    }
}
