package dev.webmcp4j.runtime.internal.check;

import dev.webmcp4j.json.InternalJson;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.json.JsonObject;
import org.jspecify.annotations.Nullable;

/**
 * The notes that one pass keeps on one position in a value, however many schemas visit it. Places are made only where
 * there is something to note, and what has none is shared with the original rather than copied.
 */
final class Place {
    private static final Place[] NONE = {};

    @Nullable
    Json replacement;

    boolean removed;

    @Nullable
    Visit visits;

    private @Nullable Place[] members = NONE;
    private @Nullable Default defaults;

    /** A default for an absent property. It has a place of its own, since it may lack defaults in its turn. */
    private record Default(
            String name, Json value, Place place, @Nullable Default earlier) {}

    Place member(int index) {
        if (index >= members.length) {
            // Not Arrays.copyOf, which links reflection into a bundle.
            @Nullable Place[] more = new Place[index * 2 + 1];
            for (int i = 0; i < members.length; i++) {
                more[i] = members[i];
            }
            members = more;
        }
        Place member = members[index];
        if (member == null) {
            member = new Place();
            members[index] = member;
        }
        return member;
    }

    /** Notes a default, and returns its place; or null if another schema gave the property one first. */
    @Nullable
    Place addDefault(String name, Json value) {
        for (Default given = defaults; given != null; given = given.earlier) {
            if (given.name.equals(name)) {
                return null;
            }
        }
        defaults = new Default(name, value, new Place(), defaults);
        return defaults.place;
    }

    /** The value with the mends noted at and below this place, and the defaults too if they are asked for. */
    Json apply(Json original, boolean withDefaults) {
        Json json = replacement == null ? original : replacement;
        if (members.length == 0 && defaults == null) {
            return json;
        }
        if (json instanceof JsonArray array) {
            Json[] items = new Json[array.size()];
            for (int i = 0; i < items.length; i++) {
                items[i] = applyToMember(i, array.get(i), withDefaults);
            }
            return InternalJson.array(items);
        }
        return json instanceof JsonObject object ? applyToObject(object, withDefaults) : json;
    }

    private Json applyToObject(JsonObject object, boolean withDefaults) {
        Default latest = withDefaults ? defaults : null;
        int size = 0;
        for (int i = 0; i < object.size(); i++) {
            size += isRemoved(i) ? 0 : 1;
        }
        for (Default given = latest; given != null; given = given.earlier) {
            size++;
        }
        String[] names = new String[size];
        Json[] values = new Json[size];
        for (Default given = latest; given != null; given = given.earlier) {
            names[--size] = given.name;
            values[size] = given.place.apply(given.value, true);
        }
        for (int i = object.size() - 1; i >= 0; i--) {
            if (!isRemoved(i)) {
                names[--size] = object.nameAt(i);
                values[size] = applyToMember(i, object.valueAt(i), withDefaults);
            }
        }
        return InternalJson.object(names, values);
    }

    private Json applyToMember(int index, Json value, boolean withDefaults) {
        Place member = noted(index);
        return member == null ? value : member.apply(value, withDefaults);
    }

    private boolean isRemoved(int index) {
        Place member = noted(index);
        return member != null && member.removed;
    }

    private @Nullable Place noted(int index) {
        return index < members.length ? members[index] : null;
    }
}
