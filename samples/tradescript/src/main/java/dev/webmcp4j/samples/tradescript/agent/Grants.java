package dev.webmcp4j.samples.tradescript.agent;

import dev.webmcp4j.samples.tradescript.api.Access;
import dev.webmcp4j.samples.tradescript.api.AccessClass;
import dev.webmcp4j.samples.tradescript.api.Family;
import dev.webmcp4j.samples.tradescript.api.FamilyAccess;
import dev.webmcp4j.samples.tradescript.api.WriteAccess;
import dev.webmcp4j.samples.tradescript.terminal.Control;
import dev.webmcp4j.samples.tradescript.terminal.Controls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes and reads the spec's access policies. */
public final class Grants {
    /** The most that any agent may do. Resetting the account would wipe out its losses, so only the user can. */
    public static final Access MAXIMUM = of(
            true, writable().stream().filter(family -> family != Family.ACCOUNT).toList(), true);

    private Grants() {}

    /** The families that have a control which needs write access. */
    public static List<Family> writable() {
        return Controls.all().stream()
                .filter(control -> control.accessClass() == AccessClass.WRITE)
                .map(Control::family)
                .distinct()
                .toList();
    }

    public static Access of(boolean read, List<Family> families, boolean trade) {
        Map<String, Boolean> named = new LinkedHashMap<>();
        families.forEach(family -> named.put(family.value(), true));
        return new Access(read, new FamilyAccess(named), trade);
    }

    public static boolean writes(Access access, Family family) {
        return access.write() instanceof FamilyAccess named
                ? named.families().getOrDefault(family.value(), false)
                : access.write().equals(new WriteAccess.BooleanValue(true));
    }
}
