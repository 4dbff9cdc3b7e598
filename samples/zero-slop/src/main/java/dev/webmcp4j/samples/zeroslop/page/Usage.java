package dev.webmcp4j.samples.zeroslop.page;

import dev.webmcp4j.browser.WebMcp;
import dev.webmcp4j.samples.zeroslop.api.UsageReport;
import dev.webmcp4j.samples.zeroslop.api.UsageReport.Counter;
import dev.webmcp4j.samples.zeroslop.editor.Runner;
import dev.webmcp4j.samples.zeroslop.editor.Task;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.core.JSObjects;

/** Reports fixed counters to this site, as best it can: only where there is WebMCP and the visitor has not opted out. */
final class Usage {
    private static final int MAX_REPORTS = 160;

    /** The loader's {@code onEvent}. */
    @JSFunctor
    interface Listener extends JSObject {
        void accept(ToolEvent event);
    }

    /** The members of an event that are read here. */
    interface ToolEvent extends JSObject {
        @JSProperty
        String getType();

        /** Undefined unless something failed. */
        @JSProperty
        JSObject getCode();
    }

    private int reports;

    void onEvent(ToolEvent event) {
        Optional<Counter> counter = event.getType().equals("call_ended")
                ? Optional.of(JSObjects.isUndefined(event.getCode()) ? Counter.CALL_SUCCEEDED : Counter.CALL_FAILED)
                : Counter.of(event.getType());
        counter.ifPresent(known -> report(new UsageReport(known, Optional.empty())));
    }

    /** The same runner, reporting how long each run took, however it ended. */
    Runner timed(Runner runner, Counter counter) {
        return (input, reply) -> {
            double start = Performance.now();
            Task run = runner.start(input, reply);
            return () -> {
                run.cancel();
                report(new UsageReport(counter, Optional.of(Math.floor(Performance.now() - start) / 1000)));
            };
        };
    }

    private void report(UsageReport report) {
        if (reports < MAX_REPORTS && WebMcp.isAvailable() && !optedOut()) {
            reports++;
            send(UsageReport.CODEC.encode(report).toString());
        }
    }

    @JSBody(script = "return navigator.globalPrivacyControl === true || navigator.doNotTrack === '1';")
    private static native boolean optedOut();

    /** Not {@code sendBeacon}, which always sends cookies. */
    @JSBody(params = "body", script = """
            fetch('/api/usage', {
              method: 'POST', body: body, headers: {'Content-Type': 'application/json'},
              credentials: 'omit', referrerPolicy: 'no-referrer', keepalive: true
            }).then(null, function() {});""")
    private static native void send(String body);
}
