package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * A relation's facts by the values of some columns. What a search gives is an array: its first element says where it
 * ends, and then come the other columns of each fact, side by side.
 */
public final class RelationIndex {
    private static final int[] NO_FACTS = {1};

    private final Relation relation;
    private final int[] keyColumns;
    private final int[] otherColumns;
    private final TupleNumbers keys;
    private int[][] factsByKey = {};
    private int indexed;

    /** The key has at least one column, in ascending order, and leaves out at least one. */
    public RelationIndex(Relation relation, int... keyColumns) {
        this.relation = relation;
        this.keyColumns = keyColumns;
        keys = new TupleNumbers(keyColumns.length);
        otherColumns = new int[relation.arity() - keyColumns.length];
        for (int column = 0, other = 0; column < relation.arity(); column++) {
            if (Arrays.binarySearch(keyColumns, column) < 0) {
                otherColumns[other++] = column;
            }
        }
    }

    /** Takes in the facts that are new since the last call. No search sees them before. */
    public void catchUp() {
        if (indexed == relation.size()) {
            return;
        }
        int[] key = new int[keyColumns.length];
        for (; indexed < relation.size(); indexed++) {
            for (int i = 0; i < key.length; i++) {
                key[i] = relation.get(indexed, keyColumns[i]);
            }
            int[] facts = withRoom(keys.add(key));
            for (int column : otherColumns) {
                facts[facts[0]++] = relation.get(indexed, column);
            }
        }
    }

    private int[] withRoom(int key) {
        if (key >= factsByKey.length) {
            int known = factsByKey.length;
            factsByKey = Arrays.copyOf(factsByKey, Columns.grown(key));
            Arrays.fill(factsByKey, known, factsByKey.length, NO_FACTS);
        }
        int[] facts = factsByKey[key];
        if (facts.length - facts[0] < otherColumns.length) {
            facts = Arrays.copyOf(facts, 2 * (facts[0] + otherColumns.length));
            factsByKey[key] = facts;
        }
        return facts;
    }

    /** By a key of one column. */
    public int[] find(int key) {
        return key < factsByKey.length ? factsByKey[key] : NO_FACTS;
    }

    public int[] find(int... key) {
        int number = keys.find(key);
        return number < 0 ? NO_FACTS : find(number);
    }
}
