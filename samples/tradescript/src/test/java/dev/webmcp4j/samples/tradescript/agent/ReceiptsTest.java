package dev.webmcp4j.samples.tradescript.agent;

import static dev.webmcp4j.samples.tradescript.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.samples.tradescript.api.AccessDenied;
import dev.webmcp4j.samples.tradescript.api.AttachOptions;
import dev.webmcp4j.samples.tradescript.api.ControlCall;
import dev.webmcp4j.samples.tradescript.api.ControlId;
import dev.webmcp4j.samples.tradescript.api.InvalidInput;
import dev.webmcp4j.samples.tradescript.api.NotFound;
import dev.webmcp4j.samples.tradescript.api.OperationConflict;
import dev.webmcp4j.samples.tradescript.api.Receipt;
import dev.webmcp4j.samples.tradescript.api.RevisionConflict;
import dev.webmcp4j.samples.tradescript.core.Limits;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReceiptsTest {
    private final Rig rig = new Rig();

    @Test
    void aRepeatedCallReplaysItsReceiptAndFillsNothing() {
        ControlCall.Builder purchase = rig.purchase().requestId("mine");

        Receipt receipt = rig.call(purchase);

        assertThat(receipt.operationId()).isEqualTo("mine");
        assertThat(rig.call(purchase)).isEqualTo(receipt);
        assertThat(rig.terminal.broker().account().fills()).hasSize(1);
    }

    @Test
    void anIdCannotNameTwoCalls() {
        rig.call(rig.draft(ControlId.WATCHLIST_ADD, "{'symbol': 'TIDAL'}").requestId("mine"));

        rig.refusedWithoutChange(
                OperationConflict.class,
                rig.draft(ControlId.WATCHLIST_ADD, "{'symbol': 'KESTR'}").requestId("mine"));
        rig.refusedWithoutChange(
                OperationConflict.class,
                rig.draft(ControlId.CHART_SET_SYMBOL, "{'symbol': 'TIDAL'}").requestId("mine"));
    }

    @Test
    void aRefusedCallDoesNotSpendItsId() {
        rig.refusedWithoutChange(
                InvalidInput.class, rig.draft(ControlId.INDICATORS_ADD, "{}").requestId("mine"));

        assertThat(rig.call(rig.draft(ControlId.INDICATORS_ADD, "{'kind': 'ema'}")
                                .requestId("mine"))
                        .operationId())
                .isEqualTo("mine");
    }

    @Test
    void aNarrowerSessionMayLookAReceiptUpButNotReplayIt() {
        ControlCall.Builder purchase = rig.purchase().requestId("mine");
        Receipt receipt = rig.call(purchase);
        rig.dispatcher.detach(Rig.ID);
        rig.dispatcher.attach(AttachOptions.builder(Rig.ID).build());

        assertThat(lookUp("mine")).isEqualTo(receipt);
        rig.refusedWithoutChange(AccessDenied.class, purchase);
    }

    @Test
    void receiptsAreBoundedAndReadsDoNotPushOutChanges() {
        ControlCall.Builder purchase = rig.purchase().requestId("mine");
        Receipt receipt = rig.call(purchase);
        String firstRead = rig.call(ControlId.CHART_GET_STATE, "{}").operationId();
        assertThat(lookUp(firstRead).controlId()).isEqualTo(ControlId.CHART_GET_STATE);

        IntStream.range(0, Limits.CAPACITY.receipts()).forEach(i -> rig.call(ControlId.CHART_GET_STATE, "{}"));
        assertRefused(NotFound.class, () -> lookUp(firstRead));
        assertThat(lookUp("mine")).isEqualTo(receipt);

        IntStream.range(0, Limits.CAPACITY.receipts()).forEach(i -> rig.call(ControlId.CHART_SET_RANGE, "{}"));
        assertRefused(NotFound.class, () -> lookUp("mine"));
        // Its revisions still keep a forgotten call from running twice.
        rig.refusedWithoutChange(RevisionConflict.class, purchase);
    }

    private Receipt lookUp(String operationId) {
        return Receipt.CODEC.decode(
                rig.call(ControlId.OPERATIONS_GET_RECEIPT, "{'operationId': '%s'}".formatted(operationId))
                        .value());
    }
}
