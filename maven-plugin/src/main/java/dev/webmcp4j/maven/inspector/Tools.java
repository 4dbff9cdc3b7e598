package dev.webmcp4j.maven.inspector;

import dev.webmcp4j.browser.AbortSignal;
import dev.webmcp4j.browser.Coroutines;
import dev.webmcp4j.browser.JsValues;
import dev.webmcp4j.browser.PromiseRejectedException;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;

/** One toolset, reached through its generated loader and client. Its methods wait, so they need a coroutine. */
final class Tools {
    private final String name;
    private final JsonObject contract;
    private final Modules modules;

    private @Nullable Json exposedWith;
    private @Nullable Json recorded;

    /**
     * What a call gave.
     *
     * @param handled false if the tool has no handler here; the value is then the input that one would have received
     */
    record Answer(Json value, boolean handled) {}

    @JSFunctor
    interface Recorder extends JSObject {
        void record(JSObject input);
    }

    Tools(String name, JsonObject contract, Modules modules) {
        this.name = name;
        this.contract = contract;
        this.modules = modules;
    }

    /** Our own keys of a toolset or a tool in a contract. */
    static JsonObject metaOf(JsonObject owner) {
        return Values.object(Values.object(owner.get("_meta")).get("dev.webmcp4j"));
    }

    String name() {
        return name;
    }

    List<JsonObject> all() {
        return Values.list(contract.get("tools")).stream().map(Values::object).toList();
    }

    /** The schema of each bound value, by name. */
    JsonObject bound() {
        return Values.object(metaOf(contract).get("bound"));
    }

    /** Does what a page does, with the bundle's Java handlers where it has them. They keep their state between calls. */
    void expose(Json bound) {
        if (!bound.equals(exposedWith)) {
            try {
                expose(bound, true);
            } catch (PromiseRejectedException noJavaHandlers) {
                expose(bound, false);
            }
            exposedWith = bound;
        }
    }

    private void expose(Json bound, boolean withJava) {
        List<Json> names = new ArrayList<>();
        JSObject handlers = JsValues.toJs(JsonObject.EMPTY);
        for (JsonObject tool : all()) {
            String toolName = Values.text(tool.get("name"));
            names.add(Json.of(toolName));
            if (!withJava || Values.text(metaOf(tool).get("runsOn")).equals("server")) {
                addHandler(handlers, toolName, input -> recorded = JsValues.toJson(input));
            }
        }
        JsonObject options = JsonObject.EMPTY
                .with("bound", bound)
                .with("tools", JsonArray.of(names))
                .with("replaceExisting", Json.of(true));
        Coroutines.await(callExpose(module(".js"), JsValues.toJs(options), handlers));
    }

    Answer call(String tool, Json input, AbortSignal signal) {
        recorded = null;
        JSObject envelope = Coroutines.await(callClient(module(".client.js"), tool, JsValues.toJs(input), signal));
        return recorded == null ? new Answer(JsValues.toJson(envelope), true) : new Answer(recorded, false);
    }

    JSObject module(String ending) {
        return Coroutines.await(modules.load("/webmcp/" + name + ending));
    }

    @JSBody(
            params = {"handlers", "name", "recorder"},
            script = "handlers[name] = recorder;")
    private static native void addHandler(JSObject handlers, String name, Recorder recorder);

    @JSBody(
            params = {"loader", "options", "handlers"},
            script = "options.handlers = handlers; return loader.expose(options);")
    private static native JSPromise<JSObject> callExpose(JSObject loader, JSObject options, JSObject handlers);

    @JSBody(
            params = {"client", "name", "input", "signal"},
            script = "return client.call(name, input, {signal: signal});")
    private static native JSPromise<JSObject> callClient(
            JSObject client, String name, JSObject input, AbortSignal signal);
}
