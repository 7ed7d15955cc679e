package dev.mochiquery.runtime;

/**
 * Moves a frame over the rows of a {@link Window}, and tells generated code what to accumulate where.
 *
 * <p>A frame that only grows needs just the rows that {@link #enter}. Rows cannot be taken out of an aggregate again,
 * so a frame that slides is held in two parts, each in a <i>slot</i> of the accumulators. The newer part takes the rows
 * that enter. The older part has a slot for each of its tails, so a row leaves by a change of slot. When it is used up,
 * the whole frame becomes the older part. A row is thus added at most twice, however wide the frame is.
 */
public final class Frames {
    /** An offset that reaches the end of any partition. */
    public static final long UNBOUNDED = Long.MAX_VALUE;

    /** The slot in which the two parts are merged. */
    public static final int WHOLE = 0;

    public static final int NEWER = 1;

    /** Nothing is ever added to this slot. The tail of n rows is n slots further on. */
    private static final int EMPTY_TAIL = 2;

    private final Window window;
    private final int[] rows;
    private final int[] starts;
    private final long first;
    private final long last;
    private final boolean endsAtLastTie;

    private int position = -1;
    private int partition;

    // The frame is the positions [from, to). Its older part ends at split, and its newer part at entered.
    private int from;
    private int to;
    private int split;
    private int entered;

    private Frames(Window window, long first, long last, boolean endsAtLastTie) {
        this.window = window;
        this.endsAtLastTie = endsAtLastTie;
        rows = window.order();
        starts = window.starts();
        // No offset beyond the number of rows makes a difference, and within it sums cannot overflow.
        this.first = clamp(first, -rows.length, rows.length);
        this.last = clamp(last, -rows.length, rows.length);
    }

    /** The frames between two offsets from each row, both included. A preceding row has a negative offset. */
    public static Frames between(Window window, long first, long last) {
        return new Frames(window, first, last, false);
    }

    /** The frames from the start of each row's partition to the last row that ties with it. */
    public static Frames throughTies(Window window) {
        return new Frames(window, -UNBOUNDED, 0, true);
    }

    /** Goes on to the next row's frame, if there is one. */
    public boolean next() {
        if (++position == rows.length) {
            return false;
        }
        if (position == starts[partition + 1]) {
            partition++;
        }
        int end = starts[partition + 1];
        from = clamp(position + first, starts[partition], end);
        if (!endsAtLastTie) {
            to = clamp(position + last + 1, from, end);
        } else if (position == to) {
            to = window.endOfTies(position, end);
        }
        entered = Math.max(entered, from);
        return true;
    }

    /** The row whose frame this is. */
    public int row() {
        return rows[position];
    }

    public int partition() {
        return partition;
    }

    public boolean hasEntering() {
        return entered < to;
    }

    /** The next row of the frame that has not been added yet. */
    public int enter() {
        return rows[entered++];
    }

    /** How many slots a sliding frame needs. */
    public int slots() {
        int largest = 0;
        for (int each = 0; each < window.partitions(); each++) {
            largest = Math.max(largest, starts[each + 1] - starts[each]);
        }
        return EMPTY_TAIL + 1 + clamp(last - first + 1, 0, largest);
    }

    /**
     * Makes the whole frame the older part, if that is used up. The caller must then empty the newer part, and fill the
     * slots from {@link #shortestTail} through {@link #older}.
     */
    public boolean restart() {
        if (from < split) {
            return false;
        }
        split = to;
        entered = to;
        return true;
    }

    public int shortestTail() {
        return EMPTY_TAIL + 1;
    }

    /** The first row of the tail in this slot. The slot before holds the rest of it. */
    public int headOf(int slot) {
        return rows[split - (slot - EMPTY_TAIL)];
    }

    /** The slot that holds what is left of the older part. */
    public int older() {
        return EMPTY_TAIL + split - from;
    }

    private static int clamp(long value, int least, int most) {
        return (int) Math.max(least, Math.min(value, most));
    }
}
