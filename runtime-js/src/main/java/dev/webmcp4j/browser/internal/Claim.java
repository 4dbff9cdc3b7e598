package dev.webmcp4j.browser.internal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * What an exposure hands to the document's {@link Registry}: an array of routes, with its terms. It is plain
 * JavaScript, since the registry may belong to another copy of the bundle, which shares no Java with this one.
 */
abstract class Claim implements JSObject {
    @JSBody(
            params = {"routes", "replaces", "retires", "end"},
            script = "return Object.assign(routes, {replaces: replaces, retires: retires, end: end});")
    static native Claim of(JSObject routes, boolean replaces, boolean retires, End end);

    @JSProperty
    abstract int getLength();

    @JSIndexer
    abstract Route get(int index);

    @JSProperty
    abstract boolean getReplaces();

    @JSProperty
    abstract boolean getRetires();

    /** Revokes the exposure, which reports an event of this type and code. */
    abstract void end(String type, @Nullable String code);

    @JSFunctor
    interface End extends JSObject {
        void end(String type, @Nullable String code);
    }

    /** A tool's {@code execute}, which promises the envelope and never rejects. */
    @JSFunctor
    interface Execute extends JSObject {
        JSObject execute(JSObject input, JSObject options);
    }

    /** One tool. */
    abstract static class Route implements JSObject {
        @JSBody(
                params = {"name", "descriptor", "execute"},
                script = "return {name: name, descriptor: descriptor, execute: execute};")
        static native Route of(String name, String descriptor, Execute execute);

        @JSProperty
        abstract String getName();

        @JSProperty
        abstract String getDescriptor();

        abstract JSObject execute(JSObject input, JSObject options);
    }
}
