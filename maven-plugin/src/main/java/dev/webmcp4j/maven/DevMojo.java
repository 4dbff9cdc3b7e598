package dev.webmcp4j.maven;

import dev.webmcp4j.maven.bundle.Bundler;
import dev.webmcp4j.maven.dev.DevServer;
import dev.webmcp4j.maven.dev.Layout;
import dev.webmcp4j.maven.dev.Site;
import dev.webmcp4j.maven.dev.Watcher;
import java.io.File;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/**
 * Serves the site on loopback with an inspector for its tools, and rebuilds it whenever a source changes. It runs until
 * it is interrupted. In a multi-module build it passes over modules that do not run <code>bundle</code>.
 */
@Mojo(name = "dev", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class DevMojo extends ReportingMojo {
    private static final String INSPECTOR = "dev.webmcp4j.maven.inspector.Inspector";

    /** The port to serve on. With 0, any free one is taken. */
    @Parameter(property = "webmcp.port", defaultValue = "4300")
    private int port;

    /** The folders that hold the site's pages. The first that has a file wins. */
    @Parameter(
            property = "webmcp.webRoots",
            defaultValue = "src/main/webapp,${project.build.outputDirectory}/META-INF/resources,"
                    + "${project.build.outputDirectory}/static,${project.build.outputDirectory}/public")
    private List<File> webRoots;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    @Inject
    private LifecycleExecutor lifecycle;

    @Inject
    private BuildPluginManager plugins;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        session.getUserProperties().putIfAbsent("webmcp.sourceMaps", "true");
        Rebuild rebuild = new Rebuild(session, lifecycle, plugins, getLog());
        if (project.getPackaging().equals("pom") || !rebuild.runs(plugin, "bundle")) {
            getLog().warn("Nothing to serve: " + project.getArtifactId() + " does not run the goal 'bundle'.");
            return;
        }
        try {
            serve(rebuild);
        } catch (BindException e) {
            throw new MojoFailureException("Port " + port + " is in use. Name another with -Dwebmcp.port.", e);
        } catch (IOException e) {
            throw new MojoExecutionException("Could not serve the site: " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve(Rebuild rebuild) throws IOException, InterruptedException {
        Layout layout = layout();
        List<Path> roots = webRoots.stream().map(File::toPath).toList();
        Watcher watcher = new Watcher();
        watcher.watch(sources(roots));
        Optional<String> failure = rebuild.run();
        String inspector = Bundler.application(INSPECTOR, WritingMojo.files(plugin.getArtifacts()));
        try (DevServer server = new DevServer(port, inspector, Site.built(roots, List.copyOf(layout.outputs())))) {
            while (true) {
                watcher.watch(layout.inputs());
                failure.map(this::forInspector).map(server.site()::failed).ifPresent(server::show);
                getLog().info("Serving %1$s (the inspector alone: %1$s_inspector/). Ctrl+C stops."
                        .formatted(server.url()));
                watcher.awaitChange();
                failure = rebuild.run();
                if (failure.isEmpty()) {
                    server.show(Site.built(roots, List.copyOf(layout.outputs())));
                }
            }
        }
    }

    private String forInspector(String failure) {
        return "The build failed.\n\n" + failure.strip().replace(project.getBasedir() + File.separator, "");
    }

    private List<Path> sources(List<Path> roots) {
        Stream<String> resources = project.getResources().stream().map(resource -> resource.getDirectory());
        Stream<Path> code = Stream.concat(project.getCompileSourceRoots().stream(), resources)
                .map(Path::of);
        return Stream.concat(code, roots.stream())
                .filter(folder -> !folder.startsWith(project.getBuild().getDirectory()))
                .toList();
    }
}
