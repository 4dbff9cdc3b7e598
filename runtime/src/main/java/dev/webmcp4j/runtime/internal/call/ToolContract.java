package dev.webmcp4j.runtime.internal.call;

import dev.webmcp4j.runtime.internal.check.Rule;
import java.util.List;

/**
 * A tool without its Java types.
 *
 * @param descriptor the JSON text of what is registered: name, title, description, schemas and annotations
 * @param input also refuses the toolset's bound names
 */
public record ToolContract(
        String name, String descriptor, Rule input, Rule result, List<ErrorContract> errors, Policy policy) {
    /** Whether both describe one tool. Generated code makes a contract anew each time it is asked. */
    public boolean isSameAs(ToolContract other) {
        return name.equals(other.name) && descriptor.equals(other.descriptor);
    }
}
