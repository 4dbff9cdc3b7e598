package dev.webmcp4j.samples.tradescript.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The newest items of a stream. What falls out is forgotten, so a tab that stays open does not grow. */
public final class BoundedLog<T> {
    private final ArrayDeque<T> items = new ArrayDeque<>();
    private final int capacity;

    public BoundedLog(int capacity) {
        this.capacity = capacity;
    }

    /** The last {@code count} items of a list, or all of a shorter one. */
    public static <T> List<T> newest(List<T> items, int count) {
        return items.subList(Math.max(0, items.size() - count), items.size());
    }

    public void add(T item) {
        if (items.size() == capacity) {
            items.removeFirst();
        }
        items.addLast(item);
    }

    public void remove(T item) {
        items.remove(item);
    }

    public Optional<T> find(Predicate<T> wanted) {
        return items.stream().filter(wanted).findFirst();
    }

    /** A copy, oldest first. */
    public List<T> items() {
        return new ArrayList<>(items);
    }
}
