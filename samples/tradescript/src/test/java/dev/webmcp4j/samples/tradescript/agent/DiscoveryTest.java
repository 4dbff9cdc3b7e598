package dev.webmcp4j.samples.tradescript.agent;

import static dev.webmcp4j.samples.tradescript.Jsons.number;
import static dev.webmcp4j.samples.tradescript.Jsons.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.samples.tradescript.api.AccessClass;
import dev.webmcp4j.samples.tradescript.api.ChannelId;
import dev.webmcp4j.samples.tradescript.api.ControlDescriptor;
import dev.webmcp4j.samples.tradescript.api.ControlId;
import dev.webmcp4j.samples.tradescript.api.ControlPage;
import dev.webmcp4j.samples.tradescript.api.ListControlsInput;
import dev.webmcp4j.samples.tradescript.api.SessionContext;
import dev.webmcp4j.samples.tradescript.api.SetSymbol;
import dev.webmcp4j.samples.tradescript.api.Study;
import dev.webmcp4j.samples.tradescript.api.Symbol;
import dev.webmcp4j.samples.tradescript.terminal.Controls;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DiscoveryTest {
    private final Rig rig = new Rig(Grants.MAXIMUM, Rig.access("{'read': true}"));

    @Test
    void contextGivesTheTargetsOwnStateAndRevisions() {
        rig.terminal.byHand(ControlId.CHART_SET_SYMBOL, new SetSymbol(Symbol.LUMEN));

        SessionContext context = rig.dispatcher.context(Rig.ID, Rig.CHART);

        assertThat(text(context.state(), "chart/symbol")).isEqualTo("LUMEN");
        assertThat(context.revisions())
                .isEqualTo(Map.of(
                        "chart", Map.of("chart", 1),
                        "drawings", Map.of("chart", 1, "drawings", 0),
                        "indicators", Map.of("indicators", 0)));
    }

    @Test
    void everyChannelIsOnSomeSurface() {
        assertThat(rig.dispatcher.context(Rig.ID, Rig.SESSION).surfaces())
                .flatExtracting(surface -> surface.capabilities().channelIds())
                .containsExactlyInAnyOrder(ChannelId.values());
    }

    @Test
    void controlsComeInPages() {
        List<ControlDescriptor> all = list(query()).controls();
        ControlPage first = list(query().limit(3).unavailableLimit(2));
        ControlPage last = list(query().cursor(first.nextCursor().orElseThrow()));

        assertThat(first.controls()).isEqualTo(all.subList(0, 3));
        assertThat(last.controls()).isEqualTo(all.subList(3, first.total()));
        assertThat(last.nextCursor()).isEmpty();
        assertThat(list(query().cursor(Integer.MAX_VALUE)).controls()).isEmpty();
        assertThat(first.unavailableControls()).hasSize(2);
        assertThat(first.unavailableTruncated()).isTrue();
        assertThat(last.unavailableControls()).hasSize(first.unavailableTotal());
        assertThat(last.unavailableTruncated()).isFalse();
    }

    @Test
    void filtersNarrowBothLists() {
        ControlPage drawings = list(query().controller("drawings"));

        assertThat(drawings.controls())
                .extracting(ControlDescriptor::controlId)
                .containsExactly(ControlId.DRAWINGS_LIST);
        assertThat(drawings.unavailableTotal()).isEqualTo(2);
        assertThat(list(query().family("chartNavigation").mutation(true)).unavailableTotal())
                .isEqualTo(3);
        assertThat(list(query().accessClass(AccessClass.WRITE)).total()).isZero();
    }

    @Test
    void theAdvertisedArgumentsAreTheSpecs() {
        Json schema = Args.schema(Controls.of(ControlId.INDICATORS_ADD));

        assertThat(number(schema, "prefixItems/0/properties/period/maximum")).isEqualTo(Study.PERIOD_MAXIMUM);
        assertThat(number(schema, "minItems")).isEqualTo(1);
        assertThat(number(Args.schema(Controls.of(ControlId.CHART_GET_BARS)), "minItems"))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource
    void everyControlSaysWhatItDoes(ControlId id) {
        Json schema = Args.schema(Controls.of(id));

        assertThat(text(schema, "prefixItems/0/description")).isNotBlank();
        assertThat(schema.toString()).doesNotContain("$ref", "$schema");
    }

    private static ListControlsInput.Builder query() {
        return ListControlsInput.builder(Rig.CHART);
    }

    private ControlPage list(ListControlsInput.Builder query) {
        return rig.dispatcher.controls(Rig.ID, query.build());
    }
}
