package dev.webmcp4j.samples.zeroslop.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compares two texts word by word. It aligns them within a sliding window, so the time is linear, and a passage that
 * moved further than the window shows as removed and added.
 */
public final class Changes {
    private static final int LEAST_WINDOW = 64;
    private static final int MOST_WINDOW = 512;

    private final List<Token> draft;
    private final List<Token> edit;
    private final int[] draftIds;
    private final int[] editIds;
    private final List<Change> changes = new ArrayList<>();
    private final StringBuilder kept = new StringBuilder();
    private final StringBuilder removed = new StringBuilder();
    private final StringBuilder added = new StringBuilder();
    private int inDraft;
    private int inEdit;

    private Changes(String draft, String edit) {
        this.draft = Tokenizer.split(draft);
        this.edit = Tokenizer.split(edit);
        Map<String, Integer> ids = new HashMap<>();
        this.draftIds = number(this.draft, ids);
        this.editIds = number(this.edit, ids);
    }

    /** The changes in order, with what was kept between them. Each side, joined, gives its text back. */
    public static List<Change> between(String draft, String edit) {
        return new Changes(draft, edit).compare();
    }

    private List<Change> compare() {
        while (inDraft < draft.size() || inEdit < edit.size()) {
            if (nextMatch()) {
                keep();
            } else {
                align(LEAST_WINDOW);
            }
        }
        endChange();
        endKept();
        return changes;
    }

    /** Follows the best alignment through half of the window only: its far end is blind to what comes next. */
    private void align(int window) {
        int rows = Math.min(window, draft.size() - inDraft);
        int columns = Math.min(window, edit.size() - inEdit);
        int[][] shared = sharedWeights(rows, columns);
        // Prose weighs about 2.5 a token. Where less than half of that is shared, the match may lie further on.
        if (window < MOST_WINDOW && shared[0][0] < window * 5 / 4) {
            align(window * 2);
            return;
        }
        int row = 0;
        int column = 0;
        while ((row < rows || column < columns) && Math.max(row, column) < window / 2) {
            if (nextMatch()) {
                keep();
                row++;
                column++;
            } else if (column == columns || (row < rows && shared[row + 1][column] >= shared[row][column + 1])) {
                startChange();
                removed.append(draft.get(inDraft++).text());
                row++;
            } else {
                startChange();
                added.append(edit.get(inEdit++).text());
                column++;
            }
        }
    }

    /** The heaviest common subsequence from each pair of positions on. Words outweigh spaces, which match anywhere. */
    private int[][] sharedWeights(int rows, int columns) {
        int[][] shared = new int[rows + 1][columns + 1];
        for (int row = rows - 1; row >= 0; row--) {
            int weight = draft.get(inDraft + row).isContent() ? 4 : 1;
            int id = draftIds[inDraft + row];
            int[] here = shared[row];
            int[] below = shared[row + 1];
            for (int column = columns - 1; column >= 0; column--) {
                here[column] = id == editIds[inEdit + column]
                        ? weight + below[column + 1]
                        : Math.max(below[column], here[column + 1]);
            }
        }
        return shared;
    }

    /** Equal tokens get equal numbers, which are far quicker to compare. */
    private static int[] number(List<Token> tokens, Map<String, Integer> ids) {
        int[] numbers = new int[tokens.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = ids.computeIfAbsent(tokens.get(i).text(), text -> ids.size());
        }
        return numbers;
    }

    private boolean nextMatch() {
        return inDraft < draftIds.length && inEdit < editIds.length && draftIds[inDraft] == editIds[inEdit];
    }

    private void keep() {
        kept.append(draft.get(inDraft++).text());
        inEdit++;
    }

    /** A lone space between two changes joins them, so that a rewritten phrase reads as one. */
    private void startChange() {
        if (kept.length() == 1 && kept.charAt(0) == ' ') {
            removed.append(' ');
            added.append(' ');
            kept.setLength(0);
        } else if (kept.length() > 0) {
            endChange();
            endKept();
        }
    }

    private void endChange() {
        add(removed.toString(), added.toString());
        removed.setLength(0);
        added.setLength(0);
    }

    private void endKept() {
        add(kept.toString(), kept.toString());
        kept.setLength(0);
    }

    private void add(String before, String after) {
        if (!before.isEmpty() || !after.isEmpty()) {
            changes.add(new Change(before, after));
        }
    }
}
