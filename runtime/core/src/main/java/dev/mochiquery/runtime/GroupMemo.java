package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * The group that goes with each of some numbers, such as the rows of a join's index where such a row alone decides the
 * group. The whole key then need not be looked up again.
 */
public final class GroupMemo {
    /** A group's number plus one, at the row's number plus one: an unmatched row has the number -1. */
    private int[] groups = {};

    public GroupMemo() {}

    /** The row's group, or -1 if that is not known yet. */
    public int get(int row) {
        return row + 1 < groups.length ? groups[row + 1] - 1 : -1;
    }

    /** The row's group, which is the given one unless it has another already. */
    public int getOrPut(int row, int group) {
        int known = get(row);
        if (known >= 0) {
            return known;
        }
        put(row, group);
        return group;
    }

    public void put(int row, int group) {
        if (row + 1 >= groups.length) {
            groups = Arrays.copyOf(groups, Columns.grown(row + 1));
        }
        groups[row + 1] = group + 1;
    }
}
