package dev.webmcp4j.runtime.internal.check;

import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.json.JsonObject;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The {@code unevaluated} keywords, and the indexes of the members that one schema's other keywords have reached. */
public final class Evaluated {
    private final BitSet members = new BitSet();
    private final @Nullable Evaluated outer;

    private Evaluated(@Nullable Evaluated outer) {
        this.outer = outer;
    }

    /** Comes before a schema's other keywords. */
    public static void begin(Value it) {
        it.evaluated = new Evaluated(it.evaluated);
    }

    /** Comes after them, with the rules for the properties and for the items that they left. */
    public static void end(Value it, @Nullable Rule properties, @Nullable Rule items) {
        Evaluated evaluated = it.evaluated;
        if (evaluated == null) {
            throw new IllegalStateException("end without begin");
        }
        BitSet seen = evaluated.members;
        if (properties != null && it.json() instanceof JsonObject object) {
            for (int i = seen.nextClearBit(0); i < object.size(); i = seen.nextClearBit(i + 1)) {
                it.member(object.nameAt(i), i, object.valueAt(i)).satisfies(properties);
            }
        } else if (items != null && it.json() instanceof JsonArray array) {
            for (int i = seen.nextClearBit(0); i < array.size(); i = seen.nextClearBit(i + 1)) {
                it.member(null, i, array.get(i)).satisfies(items);
            }
        }
        evaluated.close();
        it.evaluated = evaluated.outer;
    }

    /** The rule for {@code unevaluatedProperties: false}. */
    public static void noProperty(Value property) {
        property.reject("unevaluatedProperties", "is not a known property");
    }

    /** The rule for {@code unevaluatedItems: false}. */
    public static void noItem(Value item) {
        item.reject("unevaluatedItems", "is an item too many");
    }

    void add(int index) {
        members.set(index);
    }

    Evaluated nested() {
        return new Evaluated(this);
    }

    /** Tells the enclosing schema what this one has evaluated. */
    void close() {
        if (outer != null) {
            outer.members.or(members);
        }
    }
}
