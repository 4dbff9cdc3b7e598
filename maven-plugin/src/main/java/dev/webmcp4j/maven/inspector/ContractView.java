package dev.webmcp4j.maven.inspector;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.json.JsonObject;
import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.jso.dom.html.HTMLElement;

/** What a tool promises: its short facts as chips, and the long ones as sections to open. */
final class ContractView {
    private ContractView() {}

    static HTMLElement chips(JsonObject tool) {
        HTMLElement chips = Dom.element("p", "chips");
        facts(tool).forEach((key, value) -> {
            if (!isLong(value) && !value.equals(Json.of(false))) {
                chips.appendChild(
                        Dom.text("span", "", value.equals(Json.of(true)) ? key : key + ": " + Values.label(value)));
            }
        });
        return chips;
    }

    static HTMLElement sections(JsonObject tool) {
        HTMLElement sections = Dom.element("div", "", Dom.text("h3", "", "Contract"));
        facts(tool).forEach((key, value) -> {
            if (isLong(value)) {
                sections.appendChild(Dom.element(
                        "details", "", Dom.text("summary", "", key), Dom.text("pre", "", Values.pretty(value))));
            }
        });
        return sections;
    }

    private static Map<String, Json> facts(JsonObject tool) {
        Map<String, Json> facts = new LinkedHashMap<>(tool.asMap());
        facts.keySet().removeIf(key -> !key.endsWith("Schema"));
        facts.putAll(Values.object(tool.get("annotations")).asMap());
        facts.putAll(Tools.metaOf(tool).asMap());
        return facts;
    }

    private static boolean isLong(Json value) {
        return value instanceof JsonObject || value instanceof JsonArray;
    }
}
