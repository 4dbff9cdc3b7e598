package dev.webmcp4j.testkit;

import dev.webmcp4j.json.JsonObject;
import dev.webmcp4j.runtime.Confirmation;
import dev.webmcp4j.runtime.internal.call.Caller;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The agent and the visitor, as a test has scripted them. */
final class ScriptedCaller implements Caller {
    private record Decision(boolean agreed, Duration delay) {}

    private final FakeClock clock;
    private final Deque<Decision> script = new ArrayDeque<>();
    private final List<Confirmation> questions = new ArrayList<>();

    private JsonObject bound = JsonObject.EMPTY;
    private @Nullable Object request;
    private volatile boolean cancelled;

    /** Kept for the call's end: thrown at once, the runtime would take it for the handler's crash. */
    private @Nullable AssertionError failure;

    ScriptedCaller(FakeClock clock) {
        this.clock = clock;
    }

    void bind(JsonObject values) {
        bound = values;
    }

    void attach(Object value) {
        request = value;
    }

    void script(boolean agreed, Duration delay) {
        script.add(new Decision(agreed, delay));
    }

    List<Confirmation> questions() {
        return List.copyOf(questions);
    }

    void begin() {
        cancelled = false;
        failure = null;
    }

    void cancel() {
        cancelled = true;
    }

    void end() {
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public JsonObject bound() {
        return bound;
    }

    @Override
    public @Nullable Object request() {
        return request;
    }

    @Override
    public boolean hasCancelled() {
        return cancelled;
    }

    @Override
    public void confirm(Confirmation question, Answer answer) {
        questions.add(question);
        Decision decision = script.poll();
        if (decision == null) {
            failure = new AssertionError("No answer was scripted, with willConfirm or willDecline, for " + question);
            answer.give(false);
        } else {
            clock.advance(decision.delay());
            answer.give(decision.agreed());
        }
    }

    @Override
    public void log(String problem, @Nullable Throwable cause) {
        if (cause instanceof AssertionError assertion) {
            failure = assertion;
        } else {
            Caller.super.log(problem, cause);
        }
    }
}
