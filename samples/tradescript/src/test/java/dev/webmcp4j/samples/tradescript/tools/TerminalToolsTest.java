package dev.webmcp4j.samples.tradescript.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.samples.tradescript.agent.Dispatcher;
import dev.webmcp4j.samples.tradescript.agent.Grants;
import dev.webmcp4j.samples.tradescript.api.AttachOptions;
import dev.webmcp4j.samples.tradescript.api.BatchInput;
import dev.webmcp4j.samples.tradescript.api.ChartTarget;
import dev.webmcp4j.samples.tradescript.api.ControlCall;
import dev.webmcp4j.samples.tradescript.api.ControlId;
import dev.webmcp4j.samples.tradescript.api.Tradescript;
import dev.webmcp4j.samples.tradescript.market.Market;
import dev.webmcp4j.samples.tradescript.terminal.Terminal;
import dev.webmcp4j.testkit.FakeClock;
import dev.webmcp4j.testkit.ToolTester;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The dispatch boundary, where a call that has run out of time must stop. */
class TerminalToolsTest {
    private final Terminal terminal = new Terminal(new Market(1), () -> 0);

    @Test
    void aCallThatWaitedPastItsDeadlineIsNeverDispatched() {
        assertThat(waiting(Duration.ofSeconds(29))
                        .call(Tradescript.CALL, setRange(0))
                        .errorCode())
                .isEqualTo("deadline_exceeded");
        assertThat(terminal.ledger().actions()).isEmpty();
    }

    @Test
    void aBatchPastItsDeadlineDispatchesNoMoreAndKeepsItsReceipts() {
        var batch = new BatchInput(List.of(setRange(0), setRange(1), setRange(2), setRange(3)), false);

        assertThat(waiting(Duration.ofSeconds(50))
                        .call(Tradescript.BATCH, batch)
                        .errorCode())
                .isEqualTo("outcome_unknown");
        assertThat(terminal.ledger().actions())
                .extracting(entry -> entry.receipt().operationId())
                .containsExactly("step-0", "step-1");
    }

    /** The tools, in a page so busy that each dispatch waits this long for its turn. */
    private ToolTester waiting(Duration turn) {
        var clock = new FakeClock();
        var dispatcher = new Dispatcher(terminal, Grants.MAXIMUM, (width, height) -> {
            throw new AssertionError("Only a page can draw.");
        });
        dispatcher.attach(new AttachOptions("one", Optional.empty(), Grants.MAXIMUM));
        var tools = new TerminalTools(dispatcher, context -> clock.advance(turn));
        return ToolTester.of(Tradescript.pageHandlers(tools), clock).bound("{\"sessionId\": \"one\"}");
    }

    private static ControlCall setRange(int revision) {
        return ControlCall.builder(new ChartTarget("main"), ControlId.CHART_SET_RANGE.value())
                .expectedRevisions(Map.of("chart", revision))
                .requestId("step-" + revision)
                .build();
    }
}
