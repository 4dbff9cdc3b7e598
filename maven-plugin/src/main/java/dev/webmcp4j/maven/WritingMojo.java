package dev.webmcp4j.maven;

import dev.webmcp4j.maven.output.Ledger;
import dev.webmcp4j.maven.output.Run;
import dev.webmcp4j.schema.SpecReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.codehaus.plexus.build.BuildContext;

/** A goal that turns specs into files: all of them or none, and only when something has changed. */
abstract class WritingMojo extends SpecMojo {
    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    PluginDescriptor plugin;

    @Inject
    BuildContext ide;

    /** What the output depends on, apart from the specs and the files that {@link #produce} names. */
    abstract List<?> settings();

    abstract File outputFolder();

    abstract void produce(SpecReader.Result specs, Run run) throws IOException, MojoFailureException;

    @Override
    final void execute(SpecReader.Request specs) throws IOException, MojoFailureException {
        List<Path> pluginFiles = files(plugin.getArtifacts());
        Run run = new Run(List.of(specs, pluginFiles, settings()));
        Ledger ledger =
                new Ledger(workFolder().resolve("receipts"), execution.getExecutionId(), configuredExecutions());
        layout().inputs().add(sourceDirectory.toPath());
        if (ledger.makesNeedless(run)) {
            layout().inputs()
                    .addAll(ledger.lastInputs().stream().filter(this::isSource).toList());
            ledger.lastWarnings().forEach(getLog()::warn);
            getLog().info("Everything is up to date.");
            return;
        }
        // Before reading too, so that an edit made during this run is not taken as read.
        run.dependsOn(specs.files());
        run.dependsOn(pluginFiles);
        SpecReader.Result result = SpecReader.read(specs);
        run.dependsOn(result.files());
        layout().inputs().addAll(result.files());
        try {
            produce(result, run);
        } catch (MojoFailureException e) {
            ledger.noteFailure();
            throw e;
        }
        List<Path> tidied = Stream.of(
                        project.getBasedir(), new File(project.getBuild().getDirectory()), outputFolder())
                .map(folder -> folder.toPath().toAbsolutePath().normalize())
                .toList();
        ledger.commit(run, tidied).forEach(file -> ide.refresh(file.toFile()));
    }

    /** The goal's private folder, which is never packaged. */
    Path workFolder() {
        return Path.of(project.getBuild().getDirectory(), "webmcp-work", execution.getGoal());
    }

    static List<Path> files(List<Artifact> artifacts) {
        return artifacts.stream().map(artifact -> artifact.getFile().toPath()).toList();
    }

    private boolean isSource(Path file) {
        return !file.startsWith(project.getBuild().getDirectory());
    }

    private List<String> configuredExecutions() {
        return execution.getPlugin().getExecutions().stream()
                .filter(each -> each.getGoals().contains(execution.getGoal()))
                .map(PluginExecution::getId)
                .toList();
    }
}
