package dev.mochiquery.runtime;

import java.util.Collection;

/** Limits the rows that are made but cannot be handed on yet, so that a stream fails before the heap is gone. */
public final class Backlog {
    /** Several times the size of a usual row, which leaves room for the rest of the program. */
    private static final int BYTES_FOR_EACH_ROW = 128;

    private static final long MOST_ROWS = Math.min(Runtime.getRuntime().maxMemory() / BYTES_FOR_EACH_ROW, 1 << 30);

    private Backlog() {}

    public static <T> void add(Collection<T> waiting, T row) {
        if (waiting.size() >= MOST_ROWS) {
            throw new MochiQueryException(
                    "A query over a stream",
                    "more than " + MOST_ROWS + " rows are waiting to be taken, which is the limit for this heap."
                            + " Make fewer rows from one event or window, request more at a time, or raise -Xmx");
        }
        waiting.add(row);
    }
}
