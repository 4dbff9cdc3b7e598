package dev.webmcp4j.samples.tradescript.agent;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.runtime.ToolError;
import dev.webmcp4j.samples.tradescript.api.BatchInput;
import dev.webmcp4j.samples.tradescript.api.BatchReport;
import dev.webmcp4j.samples.tradescript.api.ControlCall;
import dev.webmcp4j.samples.tradescript.api.FulfilledStep;
import dev.webmcp4j.samples.tradescript.api.OutcomeUnknown;
import dev.webmcp4j.samples.tradescript.api.Receipt;
import dev.webmcp4j.samples.tradescript.api.RejectedStep;
import dev.webmcp4j.samples.tradescript.api.StepError;
import dev.webmcp4j.samples.tradescript.api.StepResult;
import dev.webmcp4j.samples.tradescript.api.UnknownStep;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** A batch under way. Its transport takes it one step at a time, and may abort it between any two. */
public final class Batch {
    private final BatchInput input;
    private final BiFunction<ControlCall, String, Receipt> dispatch;
    private final List<StepResult> results = new ArrayList<>();
    private boolean stopped;

    Batch(BatchInput input, BiFunction<ControlCall, String, Receipt> dispatch) {
        this.input = input;
        this.dispatch = dispatch;
    }

    public boolean hasNext() {
        return !stopped && results.size() < input.calls().size();
    }

    @SuppressWarnings("CatchAndPrintStackTrace") // In a page, that is the console.
    public void runNext() {
        int index = results.size();
        ControlCall call = input.calls().get(index);
        String operationId = Dispatcher.operationId(call);
        try {
            results.add(new FulfilledStep(index, dispatch.apply(call, operationId)));
        } catch (Refusal refusal) {
            results.add(new RejectedStep(index, describe(refusal.error())));
            stopped = input.stopOnError();
        } catch (RuntimeException fault) {
            fault.printStackTrace();
            var unknown =
                    new OutcomeUnknown("The control failed after it had started. Read the state before retrying.");
            results.add(new UnknownStep(index, operationId, describe(unknown)));
            stopped = true;
        }
    }

    /** Rejects the next call, which has not been dispatched, with the transport's code, and drops the rest. */
    public void abort(String code) {
        String message = "The batch was stopped before this call ran. The earlier receipts stand.";
        results.add(new RejectedStep(results.size(), new StepError(code, message, Optional.empty())));
        stopped = true;
    }

    public BatchReport report() {
        return new BatchReport(results, results.size() < input.calls().size());
    }

    private static StepError describe(ToolError error) {
        return new StepError(error.code(), error.message(), error.details().map(Json.class::cast));
    }
}
