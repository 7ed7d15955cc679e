package dev.mochiquery.runtime;

import java.util.Arrays;

/** An inner join, a batch at a time. Its searches do not wait for each other, as those of a loop over rows would. */
final class JoinedBatches extends Batches {
    private final Batches input;
    private final int keySide;
    private final OrderedColumn key;
    private final RowIndex index;
    private final boolean matchesNone;

    /** The input's sides, and then the matches. */
    private final Batch[] sides;

    /** For each row of the input's batch, its next match in the index, or -1. */
    private final int[] entries;

    /** For each pair, where its row is in the input's batch. */
    private final int[] places;

    private int position;
    private int end;

    JoinedBatches(Batches input, int keySide, OrderedColumn key, RowIndex index, boolean matchesNone) {
        this.input = input;
        this.keySide = keySide;
        this.key = key;
        this.index = index;
        this.matchesNone = matchesNone;
        entries = new int[input.rows(0).length];
        int capacity = index.isUnique() ? entries.length : Math.max(entries.length, index.size());
        sides = new Batch[input.sides() + 1];
        Arrays.setAll(
                sides,
                side -> new Batch(capacity, side < input.sides() && input.side(side).ascends && index.isUnique()));
        places = new int[sides[0].rows.length];
    }

    boolean isBy(int side, OrderedColumn column, RowIndex other, boolean nones) {
        return keySide == side && key == column && index == other && matchesNone == nones;
    }

    @Override
    public boolean next() {
        int count = 0;
        while (count == 0) {
            if (position == end) {
                if (!input.next()) {
                    return false;
                }
                index.findFirsts(key, input.side(keySide), matchesNone, entries);
                position = 0;
                end = input.count();
            }
            count = index.isUnique() ? pairOnce() : pairAll();
        }
        for (int side = 0; side < input.sides(); side++) {
            copy(input.rows(side), sides[side], count);
        }
        Batch matches = sides[input.sides()];
        matches.count = count;
        index.turnIntoRows(matches);
        return true;
    }

    private int pairOnce() {
        int[] matches = rows(input.sides());
        position = end;
        if (allMatch()) {
            System.arraycopy(entries, 0, matches, 0, end);
            return end;
        }
        int count = 0;
        for (int i = 0, length = end; i < length; i++) {
            places[count] = i;
            matches[count] = entries[i];
            count += ~entries[i] >>> 31;
        }
        return count;
    }

    private boolean allMatch() {
        for (int i = 0, length = end; i < length; i++) {
            if (entries[i] < 0) {
                return false;
            }
        }
        return true;
    }

    private int pairAll() {
        int[] matches = rows(input.sides());
        int count = 0;
        for (int i = position; i < end; i++) {
            for (int entry = entries[i]; entry >= 0; entry = index.next(entry)) {
                if (count == places.length) {
                    entries[i] = entry;
                    position = i;
                    return count;
                }
                places[count] = i;
                matches[count++] = entry;
            }
        }
        position = end;
        return count;
    }

    private void copy(int[] rows, Batch into, int count) {
        into.count = count;
        if (index.isUnique() && count == end) {
            System.arraycopy(rows, 0, into.rows, 0, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            into.rows[i] = rows[places[i]];
        }
    }

    @Override
    int sides() {
        return sides.length;
    }

    @Override
    Batch side(int side) {
        return sides[side];
    }
}
