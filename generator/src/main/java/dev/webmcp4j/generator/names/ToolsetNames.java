package dev.webmcp4j.generator.names;

import com.palantir.javapoet.ClassName;
import dev.webmcp4j.generator.types.Label;
import dev.webmcp4j.schema.model.Tool.RunsOn;
import dev.webmcp4j.schema.model.Toolset;
import java.util.List;

/** The names that follow from a toolset's own, whatever else its spec holds. */
public final class ToolsetNames {
    private final Toolset toolset;

    private ToolsetNames(Toolset toolset) {
        this.toolset = toolset;
    }

    public static ToolsetNames of(Toolset toolset) {
        return new ToolsetNames(toolset);
    }

    public ClassName toolsetClass() {
        return named("");
    }

    /** It is generated only if some tool runs there. */
    public ClassName handlers(RunsOn place) {
        return named(place == RunsOn.PAGE ? "PageHandlers" : "ServerHandlers");
    }

    /** The toolset class's static method from those handlers to a {@code Toolset}. */
    public String bindMethod(RunsOn place) {
        return place == RunsOn.PAGE ? "pageHandlers" : "serverHandlers";
    }

    /** One of the pieces of a toolset class that is too large for one class file. */
    public ClassName part(int number) {
        return named("_Part" + number);
    }

    List<String> simpleNames() {
        return List.of(
                toolsetClass().simpleName(),
                handlers(RunsOn.PAGE).simpleName(),
                handlers(RunsOn.SERVER).simpleName());
    }

    private ClassName named(String suffix) {
        String name = Spelling.type(Label.of(toolset.name()).followedBy(suffix));
        return ClassName.get(toolset.javaPackage(), Scope.ofTypes(List.of()).claim(name));
    }
}
