package dev.mochiquery.runtime;

import java.util.Arrays;

/** One search of a {@link RangeIndex} at a time: open it, give the bounds, and take the rows. */
public final class RangeSearch {
    /** In which order the rows come. */
    public enum Order {
        INPUT,
        /** Only for an index of one column. */
        INPUT_REVERSED,
        SORTED,
        /** Only for an index of one column. */
        REVERSED
    }

    /** How a column's value must compare with a bound. */
    public enum Is {
        LESS(false, true),
        LESS_OR_EQUAL(false, false),
        GREATER(true, true),
        GREATER_OR_EQUAL(true, false);

        private final boolean isLowerBound;
        private final boolean isStrict;

        Is(boolean isLowerBound, boolean isStrict) {
            this.isLowerBound = isLowerBound;
            this.isStrict = isStrict;
        }

        /** Whether it rules out the positions before some point, and not those after. */
        private boolean cutsFront(SortKey column) {
            return isLowerBound != column.order.descending;
        }
    }

    /** Putting a match in the order of the input costs about as much as testing this many rows. */
    private static final int TESTS_PER_MATCH = 8;

    private static final RangeIndex EMPTY = new RangeIndex(false);
    private static final int[] NO_ROWS = {};

    private Order order = Order.INPUT;
    private RangeIndex index = EMPTY;
    /** The positions of the key's rows. */
    private int start;

    private int end;
    /** The positions that the bounds leave. */
    private int from;

    private int to;
    private int minRank;

    /** The key's rows are tested in the order of the input from here up to {@code testUntil}. */
    private int tested;

    private int testUntil;
    /** The matches after those, sorted. */
    private int[] rest = NO_ROWS;

    private int restSize;
    private int taken;

    public RangeSearch() {}

    /** Starts with all the rows of a key, or with none for -1. */
    public void open(RangeIndex searched, int key) {
        index = searched;
        start = key < 0 ? 0 : searched.start(key);
        end = key < 0 ? 0 : searched.start(key + 1);
        from = start;
        to = end;
        minRank = 0;
    }

    /** For a bound that is none. */
    public void clear() {
        to = from;
    }

    public void requireLong(int column, Is is, long bound) {
        if (index.isSorted) {
            LongSortKey values = (LongSortKey) index.columns[column];
            boolean passesEqual = is.isStrict == is.cutsFront(values);
            int first = first(column);
            // Of intervals that do not overlap, only the last to start can still be open.
            int near = column > 0 && !isRanked(column) ? Math.max(first, to - 2) : first;
            int position = values.search(near, last(column), bound, passesEqual);
            narrow(column, is, position > near ? position : values.search(first, near, bound, passesEqual));
        }
    }

    public void require(int column, Is is, Comparable<?> bound) {
        if (index.isSorted) {
            ObjectSortKey values = (ObjectSortKey) index.columns[column];
            narrow(column, is, values.search(first(column), last(column), bound, is.isStrict == is.cutsFront(values)));
        }
    }

    private int first(int column) {
        return isRanked(column) ? 0 : from;
    }

    private int last(int column) {
        return isRanked(column) ? index.ranked : to;
    }

    /** Intervals that end in the order in which they start, such as bands, are searched by both ends alike. */
    private boolean isRanked(int column) {
        return column > 0 && index.ranks != null;
    }

    private void narrow(int column, Is is, int position) {
        if (isRanked(column)) {
            minRank = position;
        } else if (is.cutsFront(index.columns[column])) {
            from = position;
        } else {
            to = position;
        }
    }

    /** For an exact index of one column. */
    public int count() {
        return to - from;
    }

    /** The first row within the bounds, or -1. */
    public int first(Order wanted) {
        order = wanted;
        // A wide range has an early match, and a caller that wants only a few must not pay for sorting them all.
        long worthTesting = index.ranks == null ? (long) TESTS_PER_MATCH * (to - from) : 0;
        tested = start;
        testUntil = (int) Math.min(end, start + worthTesting);
        taken = -1;
        return next();
    }

    public int next() {
        if ((order == Order.INPUT || order == Order.INPUT_REVERSED) && !index.keepsInputOrder) {
            return nextInInputOrder();
        }
        if (order == Order.REVERSED || order == Order.INPUT_REVERSED) {
            return from < to ? index.rows[--to] : -1;
        }
        int position = nextPosition(from);
        from = position + 1;
        return position < to ? index.rows[position] : -1;
    }

    private int nextPosition(int position) {
        MaxTree ranks = index.ranks;
        return ranks == null || position >= to ? position : ranks.next(position, minRank);
    }

    private int nextInInputOrder() {
        MaxTree ranks = index.ranks;
        while (tested < testUntil) {
            int position = inTestOrder(tested++);
            if (position >= from && position < to && (ranks == null || ranks.get(position) >= minRank)) {
                return index.rows[position];
            }
        }
        if (tested == end) {
            return -1;
        }
        if (taken < 0 && !sortRest()) {
            testUntil = end;
            return nextInInputOrder();
        }
        return taken < restSize ? directed(rest[taken++]) : -1;
    }

    /** Returns false if there are so many that testing every row is quicker. */
    private boolean sortRest() {
        int firstUntested = directed(index.rows[inTestOrder(tested)]);
        restSize = 0;
        for (int position = nextPosition(from); position < to; position = nextPosition(position + 1)) {
            if (restSize > (end - tested) / TESTS_PER_MATCH) {
                return false;
            }
            if (restSize == rest.length) {
                rest = Arrays.copyOf(rest, Columns.grown(restSize));
            }
            if (directed(index.rows[position]) >= firstUntested) {
                rest[restSize++] = directed(index.rows[position]);
            }
        }
        Arrays.sort(rest, 0, restSize);
        taken = 0;
        return true;
    }

    private int inTestOrder(int turn) {
        return index.inInputOrder[order == Order.INPUT ? turn : start + (end - 1 - turn)];
    }

    /** Turns a row's number into one that ascends in the wanted order, and back. */
    private int directed(int row) {
        return order == Order.INPUT ? row : ~row;
    }
}
