package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * Tells a relation's new facts from those it has. A fact is an owner, which stands for all its values but the last, and
 * a member, which is the last.
 *
 * <p>Rules mostly add many members to one owner and then leave it. So one owner is open: its members are marked in an
 * array that all owners share, and the others are only listed. An owner that rules keep coming back to gets its own set.
 */
final class LastValues {
    /** Opening takes time for each member, so this keeps the total linear. */
    private static final int MAX_OPENINGS = 3;

    private final NumberSets ownSets = new NumberSets();

    /** For each member, an owner that has it, plus one. */
    private int[] marks = {};

    private int[] listed = {};
    private int listedCount;
    private int[] starts = {};
    private int[] ends = {};
    private byte[] openings = {};
    private int open = -1;

    /** Returns whether the member is new. */
    boolean add(int owner, int member) {
        if (owner != open && !opens(owner)) {
            return ownSets.add(owner, member);
        }
        if (isMarked(member)) {
            return false;
        }
        mark(member);
        return true;
    }

    boolean contains(int owner, int member) {
        return (owner == open || opens(owner)) ? isMarked(member) : ownSets.contains(owner, member);
    }

    boolean plainlyContains(int owner, int member) {
        return owner == open ? isMarked(member) : ownSets.isInBitmap(owner, member);
    }

    private boolean isMarked(int member) {
        return member < marks.length && marks[member] == open + 1;
    }

    private void mark(int member) {
        if (member >= marks.length) {
            marks = Arrays.copyOf(marks, Columns.grown(member));
        }
        if (listedCount == listed.length) {
            listed = Arrays.copyOf(listed, Columns.grown(listedCount));
        }
        marks[member] = open + 1;
        listed[listedCount++] = member;
    }

    /** False if the owner has its own set. */
    private boolean opens(int owner) {
        return (owner >= openings.length || openings[owner] <= MAX_OPENINGS) && reopens(owner);
    }

    private boolean reopens(int owner) {
        if (owner >= openings.length) {
            openings = Arrays.copyOf(openings, Columns.grown(owner));
            starts = Arrays.copyOf(starts, openings.length);
            ends = Arrays.copyOf(ends, openings.length);
        }
        int start = starts[owner];
        int end = ends[owner];
        if (openings[owner]++ == MAX_OPENINGS) {
            ownSets.set(owner, Arrays.copyOfRange(listed, start, end));
            return false;
        }
        if (open >= 0) {
            ends[open] = listedCount;
        }
        open = owner;
        starts[owner] = listedCount;
        for (int at = start; at < end; at++) {
            mark(listed[at]);
        }
        return true;
    }
}
