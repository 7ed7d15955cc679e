package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * A set of small numbers for each small number. A set with one member takes no array, a sparse one is a hash table, and
 * a dense one is a bitmap, so memory grows with the members and not with their range.
 */
final class NumberSets {
    /** The first element of a bitmap. That of a hash table is how many members it has. */
    private static final int BITMAP = -1;

    private static final int[] NO_SET = {0};

    /** A bitmap is so much faster that it may be this many times as large as the table. */
    private static final int BITMAP_ALLOWANCE = 4;

    private static final int MIN_SLOTS = 8;

    private static final int MULTIPLIER = (int) (Hashing.GOLDEN_RATIO >>> Integer.SIZE);

    private int[][] sets = {};

    /** The only member plus one, while a set has no array. Tables hold members plus one too, and zero is free. */
    private int[] onlyMembers = {};

    /** Returns whether the member is new. */
    boolean add(int owner, int member) {
        if (owner < sets.length) {
            int[] set = sets[owner];
            int word = wordOf(member);
            if (set[0] == BITMAP && word < set.length) {
                if ((set[word] & (1 << member)) != 0) {
                    return false;
                }
                set[word] |= 1 << member;
                return true;
            }
            if (set[0] > 0) {
                int slot = slotOf(set, member);
                if (set[slot] != 0) {
                    return false;
                }
                if (set[0] < set.length / 2) {
                    set[slot] = member + 1;
                    set[0]++;
                    return true;
                }
            }
        }
        return addByGrowing(owner, member);
    }

    boolean contains(int owner, int member) {
        if (owner >= sets.length) {
            return false;
        }
        int[] set = sets[owner];
        if (set[0] == BITMAP) {
            return wordOf(member) < set.length && (set[wordOf(member)] & (1 << member)) != 0;
        }
        return set[0] == 0 ? onlyMembers[owner] == member + 1 : set[slotOf(set, member)] != 0;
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

    private boolean addByGrowing(int owner, int member) {
        if (owner >= sets.length) {
            int known = sets.length;
            sets = Arrays.copyOf(sets, Columns.grown(owner));
            Arrays.fill(sets, known, sets.length, NO_SET);
            onlyMembers = Arrays.copyOf(onlyMembers, sets.length);
        }
        int[] set = sets[owner];
        int only = onlyMembers[owner] - 1;
        if (set[0] != 0) {
            sets[owner] = setOf(membersAnd(set, member));
        } else if (only == member) {
            return false;
        } else if (only < 0) {
            onlyMembers[owner] = member + 1;
        } else {
            sets[owner] = setOf(new int[] {only, member});
        }
        return true;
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
