package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * The group of each row of a join's index, where that row alone decides the group. Its key is then computed and looked
 * up once for each such row, and not once for each pair.
 */
public final class GroupMemo {
    /** A group's number plus one, at the row's number plus one: an unmatched row has the number -1. */
    private int[] groups = {};

    public GroupMemo() {}

    /** The row's group, or -1 if that is not known yet. */
    public int get(int row) {
        return row + 1 < groups.length ? groups[row + 1] - 1 : -1;
    }

    public void put(int row, int group) {
        if (row + 1 >= groups.length) {
            groups = Arrays.copyOf(groups, Columns.grown(row + 1));
        }
        groups[row + 1] = group + 1;
    }
}
