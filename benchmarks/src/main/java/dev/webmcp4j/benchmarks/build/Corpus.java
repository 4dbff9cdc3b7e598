package dev.webmcp4j.benchmarks.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Saved tool lists in both generators' forms: a spec for each list, and a file for each schema. */
record Corpus(Path folder, int offered, int kept) {
    private static final JsonMapper JSON = JsonMapper.shared();

    /** Leaves out the tools that either generator refuses. */
    static Corpus prepare(Path toolLists) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target"), "real-tools");
        Path specs = Files.createDirectory(folder.resolve("specs"));
        Path schemas = Files.createDirectory(folder.resolve("schemas"));
        int offered = 0;
        int kept = 0;
        for (Path list : jsonFiles(toolLists)) {
            Path spec = specs.resolve(list.getFileName());
            List<JsonNode> tools = new ArrayList<>();
            for (JsonNode tool : JSON.readTree(list).path("tools")) {
                offered++;
                JSON.writeValue(spec, List.of(tool));
                if (!Generation.read(List.of(spec)).hasErrors() && keepSchemas(tool, schemas, offered)) {
                    tools.add(tool);
                }
            }
            JSON.writeValue(spec, tools);
            kept += tools.size();
        }
        if (kept == 0) {
            throw new IllegalArgumentException("Found no tools in " + toolLists);
        }
        return new Corpus(folder, offered, kept);
    }

    private static boolean keepSchemas(JsonNode tool, Path folder, int number) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String key : List.of("inputSchema", "outputSchema")) {
            if (tool.hasNonNull(key)) {
                Path file = folder.resolve(key + number + ".json");
                JSON.writeValue(file, tool.get(key));
                files.add(file);
            }
        }
        try {
            Generation.peer(files);
            return true;
        } catch (RuntimeException | StackOverflowError refusal) {
            for (Path file : files) {
                Files.delete(file);
            }
            return false;
        }
    }

    static List<Path> jsonFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }
}
