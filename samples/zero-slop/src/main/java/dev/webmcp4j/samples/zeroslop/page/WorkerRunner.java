package dev.webmcp4j.samples.zeroslop.page;

import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.api.ServiceUnavailable;
import dev.webmcp4j.samples.zeroslop.editor.Runner;
import dev.webmcp4j.samples.zeroslop.editor.Task;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Registration;
import org.teavm.jso.workers.Worker;

/** Local mode. The worker starts on first use, and serves later edits too unless it fails or is cancelled. */
final class WorkerRunner implements Runner {
    private static final String FAILED = "The local engine could not be loaded or run. Reload the page and try again.";

    private final JSObject script;
    private @Nullable Worker idle;

    WorkerRunner(String url) {
        script = trustedScriptUrl(url);
    }

    @Override
    public Task start(EditInput input, Consumer<Outcome<EditResult, EditError>> reply) {
        Worker worker = idle != null ? idle : newWorker(script);
        idle = null;
        Registration answered = worker.onMessage(message -> {
            EditResult result = EditResult.CODEC.parse(message.getDataAsString());
            idle = worker;
            reply.accept(Outcome.success(result));
        });
        Registration failed = worker.onError(error -> {
            error.preventDefault();
            reply.accept(Outcome.failure(new ServiceUnavailable(FAILED)));
        });
        worker.postMessage(JSString.valueOf(EditInput.CODEC.encode(input).toString()));
        return () -> {
            answered.dispose();
            failed.dispose();
            if (idle == null) {
                worker.terminate();
            }
        };
    }

    /** The page requires Trusted Types, and allows this one policy. */
    @JSBody(
            params = "url",
            script =
                    "return self.trustedTypes ? self.trustedTypes"
                            + ".createPolicy('engine', {createScriptURL: function() { return url; }}).createScriptURL('') : url;")
    private static native JSObject trustedScriptUrl(String url);

    @JSBody(params = "script", script = "return new Worker(script);")
    private static native Worker newWorker(JSObject script);
}
