package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * A relation's facts by the values of some columns. The other columns of one key's facts lie side by side, from its
 * {@link #start} to its {@link #end}. They stay there, even if the key later outgrows that place.
 */
public final class RelationIndex {
    private final Relation relation;
    private final int[] keyColumns;
    private final int[] otherColumns;
    private final TupleNumbers keys;
    private int indexed;

    private int[] values = {};
    private int taken;

    /** Each key's start and end, together because a search reads both. */
    private int[] spans = {};

    /** How many more values fit after each key's end. Negative while that many wait for a larger place. */
    private int[] room = {};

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
        for (int key : keysOfNewFacts()) {
            if (room[key] < 0) {
                move(key);
            }
            for (int column : otherColumns) {
                values[spans[2 * key + 1]++] = relation.get(indexed, column);
            }
            indexed++;
        }
    }

    /** Also takes what they need from each key's room, so that a key moves at most once for all of them. */
    private int[] keysOfNewFacts() {
        int[] numbers = new int[relation.size() - indexed];
        int[] tuple = new int[keyColumns.length];
        for (int fact = 0; fact < numbers.length; fact++) {
            for (int i = 0; i < tuple.length; i++) {
                tuple[i] = relation.get(indexed + fact, keyColumns[i]);
            }
            int key = keys.add(tuple);
            if (key >= room.length) {
                room = Arrays.copyOf(room, Columns.grown(key));
                spans = Arrays.copyOf(spans, 2 * room.length);
            }
            room[key] -= otherColumns.length;
            numbers[fact] = key;
        }
        return numbers;
    }

    private void move(int key) {
        int length = end(key) - start(key);
        int needed = (length == 0 ? 0 : values[start(key) - 1]) - room[key];
        int capacity = length == 0 ? needed : Math.multiplyExact(2, needed);
        while (values.length - taken <= capacity) {
            values = Arrays.copyOf(values, Columns.grown(values.length));
        }
        // A place begins with its capacity.
        values[taken++] = capacity;
        System.arraycopy(values, start(key), values, taken, length);
        spans[2 * key] = taken;
        spans[2 * key + 1] = taken + length;
        room[key] = capacity - needed;
        taken += capacity;
    }

    /** The number of a key of several columns. A key of one column is its own number. */
    public int find(int... key) {
        int number = keys.find(key);
        return number < 0 ? Integer.MAX_VALUE : number;
    }

    public int start(int key) {
        return key < room.length ? spans[2 * key] : 0;
    }

    public int end(int key) {
        return key < room.length ? spans[2 * key + 1] : 0;
    }

    public int get(int at) {
        return values[at];
    }
}
