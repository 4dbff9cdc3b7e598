package dev.webmcp4j.maven.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;

/** Knows which files one execution of a goal owns. Executions may share a folder with each other, and with users. */
public final class Ledger {
    private final Path folder;
    private final Path own;
    private final List<Path> siblings;
    private final Receipt last;

    /**
     * @param folder holds a receipt for each execution of the goal
     * @param configured the ids of the executions that the project has now
     */
    public Ledger(Path folder, String execution, Collection<String> configured) throws IOException {
        this.folder = folder.toAbsolutePath().normalize();
        this.own = receiptOf(execution);
        this.siblings = configured.stream()
                .filter(id -> !id.equals(execution))
                .map(this::receiptOf)
                .toList();
        this.last = Receipt.read(own);
    }

    /** Whether the last good run had the same settings, and nothing that it read or wrote has changed since. */
    public boolean makesNeedless(Run run) throws IOException {
        return orphans().isEmpty() && last.stillHolds(run.settings);
    }

    public Set<Path> lastInputs() {
        return last.inputs().keySet();
    }

    public List<String> lastWarnings() {
        return last.warnings();
    }

    /** Has the next run go ahead even if its inputs are the last good ones again, so that it takes back its errors. */
    public void noteFailure() throws IOException {
        new Receipt("", last.inputs(), last.outputs(), last.warnings()).write(own);
    }

    /**
     * Removes stale files, writes those that differ, and returns both kinds.
     *
     * @param tidied where stale files may be removed. Any other was deployed there by a run with another output folder
     */
    public List<Path> commit(Run run, List<Path> tidied) throws IOException {
        List<Path> changed = new ArrayList<>();
        // Stale files go first: where names ignore case, one of them may be a new file's other spelling.
        for (Path file : staleAfter(run)) {
            if (tidied.stream().anyMatch(file::startsWith) && Files.deleteIfExists(file)) {
                changed.add(file);
            }
        }
        Map<Path, String> outputs = new TreeMap<>();
        for (Map.Entry<Path, String> content : run.contents.entrySet()) {
            String digest = Digests.of(content.getValue());
            outputs.put(content.getKey(), digest);
            if (!digest.equals(Digests.of(content.getKey()))) {
                replace(content.getKey(), content.getValue());
                changed.add(content.getKey());
            }
        }
        new Receipt(run.settings, run.inputs, outputs, run.warnings).write(own);
        for (Path orphan : orphans()) {
            Files.delete(orphan);
        }
        return changed;
    }

    private Set<Path> staleAfter(Run run) throws IOException {
        Set<Path> stale = new TreeSet<>(last.outputs().keySet());
        stale.addAll(run.leftovers);
        for (Path orphan : orphans()) {
            stale.addAll(Receipt.read(orphan).outputs().keySet());
        }
        for (Path sibling : siblings) {
            stale.removeAll(Receipt.read(sibling).outputs().keySet());
        }
        stale.removeAll(run.contents.keySet());
        return stale;
    }

    /** The receipts of executions that were renamed, removed or run from the command line. */
    private List<Path> orphans() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> receipts = Files.list(folder)) {
            return receipts.filter(receipt -> !receipt.equals(own) && !siblings.contains(receipt))
                    .toList();
        }
    }

    private Path receiptOf(String execution) {
        return folder.resolve(URLEncoder.encode(execution, UTF_8) + ".properties");
    }

    /** A server that reads the file meanwhile gets the old content or the new, never a part. */
    private static void replace(Path file, String content) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        Path draft = file.resolveSibling("." + UUID.randomUUID());
        Files.write(draft, content.getBytes(UTF_8));
        Files.move(draft, file, ATOMIC_MOVE);
    }
}
