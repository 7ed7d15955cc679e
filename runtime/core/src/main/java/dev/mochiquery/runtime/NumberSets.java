package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * A set of small numbers for each small number. A sparse set is a hash table, and a dense one is a bitmap,
 * so memory grows with the members and not with their range.
 */
final class NumberSets {
    /** The first element of a bitmap. A hash table starts with its size, and holds members plus one. */
    private static final int BITMAP = -1;

    private static final int[] NO_SET = {0};

    /** A bitmap is so much faster that it may be this many times as large as the table. */
    private static final int BITMAP_ALLOWANCE = 4;

    private static final int MIN_SLOTS = 8;

    private static final int MULTIPLIER = (int) (Hashing.GOLDEN_RATIO >>> Integer.SIZE);

    private int[][] sets = {};

    /** An owner has to be given its first members, if any, before it is used. */
    void set(int owner, int[] members) {
        if (owner >= sets.length) {
            int known = sets.length;
            sets = Arrays.copyOf(sets, Columns.grown(owner));
            Arrays.fill(sets, known, sets.length, NO_SET);
        }
        sets[owner] = setOf(members);
    }

    /** Returns whether the member is new. */
    boolean add(int owner, int member) {
        int[] set = sets[owner];
        if (set[0] != BITMAP) {
            int slot = slotOf(set, member);
            if (set[slot] != 0) {
                return false;
            }
            if (set[0] < set.length / 2) {
                set[slot] = member + 1;
                set[0]++;
                return true;
            }
        } else if (wordOf(member) < set.length) {
            if ((set[wordOf(member)] & (1 << member)) != 0) {
                return false;
            }
            set[wordOf(member)] |= 1 << member;
            return true;
        }
        sets[owner] = setOf(membersAnd(set, member));
        return true;
    }

    boolean contains(int owner, int member) {
        int[] set = sets[owner];
        return set[0] == BITMAP ? isInBitmap(owner, member) : set[slotOf(set, member)] != 0;
    }

    /** False also if only a hash table could tell, or the owner has no set. */
    boolean isInBitmap(int owner, int member) {
        int[] set = owner < sets.length ? sets[owner] : NO_SET;
        return set[0] == BITMAP && wordOf(member) < set.length && (set[wordOf(member)] & (1 << member)) != 0;
    }

    private static int wordOf(int member) {
        return 1 + (member >>> 5);
    }

    /** Where the member is, or would go. */
    private static int slotOf(int[] table, int member) {
        int mask = table.length - 2;
        int slot = (member * MULTIPLIER) >>> Integer.numberOfLeadingZeros(mask);
        while (table[1 + slot] != 0 && table[1 + slot] != member + 1) {
            slot = (slot + 1) & mask;
        }
        return 1 + slot;
    }

    private static int[] membersAnd(int[] set, int extra) {
        boolean isBitmap = set[0] == BITMAP;
        int count = isBitmap ? 0 : set[0];
        for (int word = 1; isBitmap && word < set.length; word++) {
            count += Integer.bitCount(set[word]);
        }
        int[] members = new int[count + 1];
        members[count] = extra;
        for (int at = 1, next = 0; next < count; at++) {
            if (isBitmap) {
                for (int bits = set[at]; bits != 0; bits &= bits - 1) {
                    members[next++] = (at - 1) * Integer.SIZE + Integer.numberOfTrailingZeros(bits);
                }
            } else if (set[at] != 0) {
                members[next++] = set[at] - 1;
            }
        }
        return members;
    }

    /** With room for twice as many members, or for ones twice as large. */
    private static int[] setOf(int[] members) {
        int largest = 0;
        for (int member : members) {
            largest = Math.max(largest, member);
        }
        int slots = Math.max(MIN_SLOTS, Integer.highestOneBit(members.length) * 4);
        int words = 2 * wordOf(largest);
        if (words / BITMAP_ALLOWANCE <= slots) {
            int[] bitmap = new int[1 + words];
            bitmap[0] = BITMAP;
            for (int member : members) {
                bitmap[wordOf(member)] |= 1 << member;
            }
            return bitmap;
        }
        int[] table = new int[1 + slots];
        table[0] = members.length;
        for (int member : members) {
            table[slotOf(table, member)] = member + 1;
        }
        return table;
    }
}
