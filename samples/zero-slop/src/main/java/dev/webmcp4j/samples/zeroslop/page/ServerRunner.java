package dev.webmcp4j.samples.zeroslop.page;

import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import dev.webmcp4j.samples.zeroslop.api.ServiceUnavailable;
import dev.webmcp4j.samples.zeroslop.editor.Envelope;
import dev.webmcp4j.samples.zeroslop.editor.Runner;
import dev.webmcp4j.samples.zeroslop.editor.Task;
import java.util.function.Consumer;
import org.teavm.jso.ajax.XMLHttpRequest;

/** Live mode: one request to this site's server. An answer that breaks the contract is never shown. */
final class ServerRunner implements Runner {
    @Override
    public Task start(EditInput input, Consumer<Outcome<EditResult, EditError>> reply) {
        XMLHttpRequest request = new XMLHttpRequest();
        request.open("POST", "/api/edit");
        request.setRequestHeader("Content-Type", "application/json");
        request.onLoad(event -> reply.accept(read(request.getResponseText())));
        request.onError(event -> reply.accept(unavailable("could not be reached")));
        request.send(EditInput.CODEC.encode(input).toString());
        return request::abort;
    }

    private static Outcome<EditResult, EditError> read(String response) {
        try {
            return Envelope.read(response);
        } catch (IllegalArgumentException malformed) {
            return unavailable("gave an answer that cannot be read");
        }
    }

    private static Outcome<EditResult, EditError> unavailable(String problem) {
        return Outcome.failure(new ServiceUnavailable("The live service " + problem + ". The draft is as it was."));
    }
}
