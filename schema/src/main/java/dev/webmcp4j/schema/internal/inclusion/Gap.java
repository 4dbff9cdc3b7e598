package dev.webmcp4j.schema.internal.inclusion;

import dev.webmcp4j.schema.internal.walk.Pointers;
import dev.webmcp4j.schema.model.Location;
import java.util.Optional;

/**
 * A way in which the narrow schema admits what the wide one does not.
 *
 * @param pointer into the value; {@code *} stands for any item or property
 * @param certain false where there may be no gap after all
 */
public record Gap(String pointer, Side narrow, Side wide, boolean certain) {
    static final String REQUIRED = "required";

    /** What one of the two schemas says there. */
    public record Side(Optional<Location> location, String words) {}

    /** Whether the wide schema requires a property that the narrow one does not. */
    public boolean isAboutPresence() {
        return wide.words.equals(REQUIRED);
    }

    Gap under(String step) {
        return new Gap("/" + Pointers.escape(step) + pointer, narrow, wide, certain);
    }

    Gap inDoubt() {
        return new Gap(pointer, narrow, wide, false);
    }
}
