package dev.webmcp4j.samples.tradescript.agent;

import dev.webmcp4j.samples.tradescript.api.Access;
import dev.webmcp4j.samples.tradescript.api.AccessDenied;
import dev.webmcp4j.samples.tradescript.api.Authority;
import dev.webmcp4j.samples.tradescript.core.Refusal;
import dev.webmcp4j.samples.tradescript.terminal.Control;
import java.util.Optional;
import java.util.function.Predicate;

/** What a session may do: whatever both the adapter's maximum and the user's grant allow. */
record Policy(Access maximum, Access grant) {
    Optional<AccessDenied> denial(Control<?> control) {
        String wanted =
                switch (control.accessClass()) {
                    case READ -> "reading";
                    case WRITE -> "changes in the family '" + control.family().value() + "'";
                    case TRADE -> "trading";
                };
        return denial(access -> allows(access, control), wanted);
    }

    void requireRead() {
        Refusal.throwIfPresent(denial(Access::read, "reading"));
    }

    private Optional<AccessDenied> denial(Predicate<Access> allows, String wanted) {
        if (!allows.test(maximum)) {
            return Optional.of(new AccessDenied("This terminal allows no agent " + wanted + ".", Authority.ADAPTER));
        }
        if (!allows.test(grant)) {
            return Optional.of(new AccessDenied("The user has not granted " + wanted + ".", Authority.ATTACHMENT));
        }
        return Optional.empty();
    }

    private static boolean allows(Access access, Control<?> control) {
        return switch (control.accessClass()) {
            case READ -> access.read();
            case WRITE -> Grants.writes(access, control.family());
            case TRADE -> access.trade();
        };
    }
}
