package dev.webmcp4j.samples.tradescript.screen;

import dev.webmcp4j.samples.tradescript.api.ControlId;
import dev.webmcp4j.samples.tradescript.api.Indicator;
import dev.webmcp4j.samples.tradescript.api.RemoveIndicator;
import dev.webmcp4j.samples.tradescript.api.Study;
import dev.webmcp4j.samples.tradescript.plot.Captions;
import java.util.List;

/** Adds indicators, and lists them. */
final class IndicatorBar {
    private final Hand hand;
    private final View kind = View.of("#study");
    private final View period = View.of("#period");
    private final View deviations = View.of("#deviations");

    IndicatorBar(Hand hand) {
        this.hand = hand;
        kind.options(List.of(Study.Kind.values()), Study.Kind::value, Captions::of);
        kind.on("change", this::show);
        Study defaults = Study.builder(kind()).build();
        period.limit(Study.PERIOD_MINIMUM, Study.PERIOD_MAXIMUM);
        period.setValueAsNumber(defaults.period());
        deviations.limit(Study.DEVIATIONS_MINIMUM, Study.DEVIATIONS_MAXIMUM);
        deviations.setValueAsNumber(defaults.deviations());
        View.of("#add-indicator").onSubmit(this::add);
    }

    void show() {
        deviations.setHidden(!isBanded());
        deviations.setDisabled(!isBanded());
        View.of("#indicators")
                .rows(
                        hand.terminal().indicators().list().indicators(),
                        Indicator::indicatorId,
                        (chip, indicator) -> Chip.fill(
                                chip,
                                Captions.of(indicator.study()),
                                () -> hand.run(
                                        ControlId.INDICATORS_REMOVE, new RemoveIndicator(indicator.indicatorId()))));
    }

    private void add() {
        var study = Study.builder(kind()).period((int) period.getValueAsNumber());
        if (isBanded()) {
            study.deviations(deviations.getValueAsNumber());
        }
        hand.run(ControlId.INDICATORS_ADD, study.build());
    }

    private boolean isBanded() {
        return kind() == Study.Kind.BOLLINGER;
    }

    private Study.Kind kind() {
        return Study.Kind.of(kind.getValue()).orElseThrow();
    }
}
