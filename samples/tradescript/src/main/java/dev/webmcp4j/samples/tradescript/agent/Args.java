package dev.webmcp4j.samples.tradescript.agent;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import dev.webmcp4j.samples.tradescript.terminal.Control;
import java.util.List;

/** A call's {@code args} is a list, and each of our controls takes one object in it. */
final class Args {
    private Args() {}

    /** The schema of the list, around the spec's own schema of the object. */
    static Json schema(Control<?> control) {
        var argument = (JsonObject) Json.parse(control.argument().schema());
        return JsonObject.EMPTY
                .with("type", Json.of("array"))
                .with("prefixItems", JsonArray.of(argument))
                .with("minItems", Json.of(argument.get("required") == null ? 0 : 1))
                .with("maxItems", Json.of(1));
    }

    /** An empty list stands for the empty object. */
    static Control.Command<?> bind(Control<?> control, List<Json> args) {
        if (args.size() > 1) {
            throw Refusal.invalid("/args", "maxItems", "must hold just one object");
        }
        return control.with(args.isEmpty() ? JsonObject.EMPTY : args.get(0));
    }
}
