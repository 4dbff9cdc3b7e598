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
        ledger("a").commit(run);

        assertThat(ledger("a").makesNeedless(producing())).isTrue();
        assertThat(ledger("a").lastWarnings()).containsExactly("one", "två");
        assertThat(ledger("a").makesNeedless(new Run(List.of("other settings"))))
                .isFalse();
    }

    @Test
    void runAfterAFailureGoesAheadAndStillKnowsItsFiles() throws IOException {
        ledger("a").commit(producing("kept", "stale"));
        ledger("a").noteFailure();

        assertThat(ledger("a").makesNeedless(producing())).isFalse();
        assertThat(ledger("a").commit(producing("kept"))).containsExactly(output("stale"));
    }

    @Test
    void inputThatAppearsCallsForARun() throws IOException {
        Run run = producing();
        run.dependsOn(List.of(folder.resolve("missing.yaml")));
        ledger("a").commit(run);

        Files.writeString(folder.resolve("missing.yaml"), "");

        assertThat(ledger("a").makesNeedless(producing())).isFalse();
    }

    @Test
    void onlyDeletedOrEditedOutputIsWrittenAgain() throws IOException {
        ledger("a").commit(producing("deleted", "edited", "intact"));
        Files.delete(output("deleted"));
        assertThat(ledger("a").makesNeedless(producing())).isFalse();
        Files.writeString(output("edited"), "by hand");

        assertThat(ledger("a").commit(producing("deleted", "edited", "intact")))
                .containsExactly(output("deleted"), output("edited"));
        assertThat(output("edited")).hasContent("edited");
    }

    @Test
    void fileThatMovesToAnotherExecutionStays() throws IOException {
        ledger("a").commit(producing("moved", "stale"));

        ledger("b/c").commit(producing("moved"));
        ledger("a").commit(producing());

        assertThat(folder.resolve("out").toFile().list()).containsExactly("moved");
    }

    @Test
    void filesOfARemovedExecutionGo() throws IOException {
        ledger("a").commit(producing("kept"));
        ledger("b/c").commit(producing("orphan"));
        executions = List.of("a");

        assertThat(ledger("a").makesNeedless(producing())).isFalse();
        ledger("a").commit(producing("kept"));

        assertThat(folder.resolve("out").toFile().list()).containsExactly("kept");
        assertThat(ledger("a").makesNeedless(producing())).isTrue();
    }

    @Test
    void copyOfAProjectLeavesTheOriginalsFiles(@TempDir Path copy) throws IOException {
        ledger("a").commit(producing("x"));
        FileUtils.copyDirectoryStructure(folder.toFile(), copy.toFile());

        new Ledger(copy.resolve("receipts"), "a", executions).commit(producing());

        assertThat(output("x")).exists();
        assertThat(copy.resolve("out/x")).doesNotExist();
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
