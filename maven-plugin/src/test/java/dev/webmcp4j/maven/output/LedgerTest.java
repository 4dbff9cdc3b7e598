package dev.webmcp4j.maven.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.codehaus.plexus.util.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LedgerTest {
    @TempDir
    Path folder;

    private List<String> executions = List.of("a", "b/c");

    @Test
    void sameRunIsNeedlessAndRepeatsItsWarnings() throws IOException {
        Run run = producing("x");
        run.warns("one");
        run.warns("två");
        commit("a", run);

        assertThat(ledger("a").makesNeedless(producing())).isTrue();
        assertThat(ledger("a").lastWarnings()).containsExactly("one", "två");
        assertThat(ledger("a").makesNeedless(new Run(List.of("other settings"))))
                .isFalse();
    }

    @Test
    void runAfterAFailureGoesAheadAndStillKnowsItsFiles() throws IOException {
        commit("a", producing("kept", "stale"));
        ledger("a").noteFailure();

        assertThat(ledger("a").makesNeedless(producing())).isFalse();
        assertThat(commit("a", producing("kept"))).containsExactly(output("stale"));
    }

    @Test
    void inputThatAppearsCallsForARun() throws IOException {
        Run run = producing();
        run.dependsOn(List.of(folder.resolve("missing.yaml")));
        commit("a", run);

        Files.writeString(folder.resolve("missing.yaml"), "");

        assertThat(ledger("a").makesNeedless(producing())).isFalse();
    }

    @Test
    void onlyDeletedOrEditedOutputIsWrittenAgain() throws IOException {
        commit("a", producing("deleted", "edited", "intact"));
        Files.delete(output("deleted"));
        assertThat(ledger("a").makesNeedless(producing())).isFalse();
        Files.writeString(output("edited"), "by hand");

        assertThat(commit("a", producing("deleted", "edited", "intact")))
                .containsExactly(output("deleted"), output("edited"));
        assertThat(output("edited")).hasContent("edited");
    }

    @Test
    void fileThatMovesToAnotherExecutionStays() throws IOException {
        commit("a", producing("moved", "stale"));

        commit("b/c", producing("moved"));
        commit("a", producing());

        assertThat(folder.resolve("out").toFile().list()).containsExactly("moved");
    }

    @Test
    void filesOfARemovedExecutionGo() throws IOException {
        commit("a", producing("kept"));
        commit("b/c", producing("orphan"));
        executions = List.of("a");

        assertThat(ledger("a").makesNeedless(producing())).isFalse();
        commit("a", producing("kept"));

        assertThat(folder.resolve("out").toFile().list()).containsExactly("kept");
        assertThat(ledger("a").makesNeedless(producing())).isTrue();
    }

    @Test
    void copyOfAProjectLeavesTheOriginalsFiles(@TempDir Path copy) throws IOException {
        commit("a", producing("x"));
        FileUtils.copyDirectoryStructure(folder.toFile(), copy.toFile());

        new Ledger(copy.resolve("receipts"), "a", executions).commit(producing(), List.of(copy, folder));

        assertThat(output("x")).exists();
        assertThat(copy.resolve("out/x")).doesNotExist();
    }

    @Test
    void filesThatARunDeployedElsewhereStay(@TempDir Path server) throws IOException {
        Run deployment = producing();
        deployment.produces(server.resolve("x"), "x");
        ledger("a").commit(deployment, List.of(folder, server));

        commit("a", producing("x"));

        assertThat(server.resolve("x")).exists();
    }

    private List<Path> commit(String execution, Run run) throws IOException {
        return ledger(execution).commit(run, List.of(folder));
    }

    private Ledger ledger(String execution) throws IOException {
        return new Ledger(folder.resolve("receipts"), execution, executions);
    }

    private Run producing(String... names) {
        Run run = new Run(List.of("settings"));
        List.of(names).forEach(name -> run.produces(output(name), name));
        return run;
    }

    private Path output(String name) {
        return folder.resolve("out").resolve(name);
    }
}
