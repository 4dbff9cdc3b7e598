package dev.webmcp4j.browser.internal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * What an exposure hands to the document's {@link Registry}: an array of routes, its terms, and the promise that {@code
 * expose} returned. It is plain JavaScript, since the registry may belong to another copy of the bundle, which shares no
 * Java with this one.
 */
abstract class Claim implements Promise.Pending {
    @JSBody(
            params = {"routes", "replaces", "retires", "report"},
            script = "return Object.assign(routes, Promise.withResolvers(),"
                    + " {replaces: replaces, retires: retires, report: report});")
    static native Claim of(JSObject routes, @Nullable JSObject replaces, boolean retires, Report report);

    @JSProperty
    abstract int getLength();

    @JSIndexer
    abstract Route get(int index);

    @JSProperty
    abstract boolean getReplaces();

    @JSProperty
    abstract boolean getRetires();

    /** Tells the exposure of an event. Any but {@code exposed} is its end. */
    abstract void report(String event, @Nullable String code);

    @JSFunctor
    interface Report extends JSObject {
        void report(String event, @Nullable String code);
    }

    /** One tool. */
    abstract static class Route implements JSObject {
        @JSBody(
                params = {"name", "descriptor", "execute"},
                script = "return {name: name, descriptor: descriptor, execute: execute};")
        static native Route of(String name, String descriptor, Js.Function execute);

        @JSProperty
        abstract String getName();

        @JSProperty
        abstract String getDescriptor();

        /** Promises the envelope, and never rejects. */
        abstract Promise execute(JSObject input, JSObject options);
    }
}
