package dev.webmcp4j.runtime.internal.platform.teavm;

import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM, as it compiles, to take this package's {@code PlatformLookup} whatever else is on the class path. */
public final class Substitutions implements SubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses("dev.webmcp4j.runtime.internal.platform.PlatformLookup"::equals)
                .packageSuffix("teavm");
    }
}
