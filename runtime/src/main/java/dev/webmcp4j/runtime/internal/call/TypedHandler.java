package dev.webmcp4j.runtime.internal.call;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.runtime.CallCancelledException;
import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.runtime.Tool;
import dev.webmcp4j.runtime.ToolError;
import dev.webmcp4j.runtime.ToolHandler;
import dev.webmcp4j.runtime.internal.codec.Mappings;

/** Runs a blocking Java handler between its tool's codecs. */
public record TypedHandler<I, R, E extends ToolError>(Tool<I, R, E> tool, ToolHandler<I, R, E> handler)
        implements Handler {
    @Override
    public void start(Json input, Call call) {
        call.scheduler().fork(() -> {
            try {
                if (!call.hasEnded()) {
                    report(handler.handle(Mappings.read(tool.input(), input), new BlockingContext(call)), call);
                }
            } catch (CallCancelledException e) {
                call.crash();
            } catch (Throwable e) {
                call.caller().log(tool.name() + " failed.", e);
                call.crash();
            }
        });
    }

    private void report(Outcome<R, E> outcome, Call call) {
        if (outcome instanceof Outcome.Success<R, E> success) {
            call.succeed(tool.result().encode(success.result()));
        } else {
            E error = ((Outcome.Failure<R, E>) outcome).error();
            call.fail(new Fault(error.code(), error.message(), error.details().orElse(null)));
        }
    }
}
