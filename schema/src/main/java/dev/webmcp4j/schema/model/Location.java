package dev.webmcp4j.schema.model;

import java.nio.file.Path;
import java.util.Comparator;

/** A place in a file. Lines and columns count from 1. */
public record Location(Path file, int line, int column) implements Comparable<Location> {
    /** The place of a value that the build made up. */
    public static final Location NOWHERE = startOf(Path.of(""));

    private static final Comparator<Location> ORDER = Comparator.comparing(Location::file)
            .thenComparingInt(Location::line)
            .thenComparingInt(Location::column);

    public static Location startOf(Path file) {
        return new Location(file, 1, 1);
    }

    /** The file's name without its folder: the only part of a location that may enter generated output. */
    public String fileName() {
        return String.valueOf(file.getFileName());
    }

    @Override
    public int compareTo(Location other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
