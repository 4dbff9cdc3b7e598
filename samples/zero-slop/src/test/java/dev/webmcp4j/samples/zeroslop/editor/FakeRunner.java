package dev.webmcp4j.samples.zeroslop.editor;

import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.samples.zeroslop.api.EditError;
import dev.webmcp4j.samples.zeroslop.api.EditInput;
import dev.webmcp4j.samples.zeroslop.api.EditResult;
import java.util.function.Consumer;

final class FakeRunner implements Runner {
    Consumer<Outcome<EditResult, EditError>> reply;
    int started;
    boolean running;

    @Override
    public Task start(EditInput input, Consumer<Outcome<EditResult, EditError>> reply) {
        this.reply = reply;
        started++;
        running = true;
        return () -> running = false;
    }
}
