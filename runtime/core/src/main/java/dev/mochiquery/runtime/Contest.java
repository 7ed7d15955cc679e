package dev.mochiquery.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells which of one group's rows may be on a page once they are sorted. It goes by their first key, and errs towards yes. */
public final class Contest {
    /** A smaller group is cheaper to keep whole than to rank twice. */
    private static final int UNRANKED_ROWS = 8;

    /** Each key that is admitted moves those behind it, so the rows for a longer page are all kept. */
    private static final int MOST_PLACES = 256;

    private final boolean descending;
    private long rows;

    /** The best keys so far, the best first. Each is null until there are enough rows. */
    private long @Nullable [] codes;

    private @Nullable Object @Nullable [] values;

    public Contest(boolean descending) {
        this.descending = descending;
    }

    public boolean admitsLong(long value, long offset, long limit) {
        if (codes == null) {
            if (!isWorthRanking(offset, limit)) {
                return true;
            }
            codes = new long[(int) (offset + limit)];
            Arrays.fill(codes, Long.MAX_VALUE);
        }
        long code = descending ? ~value : value;
        int at = codes.length - 1;
        if (code > codes[at]) {
            return false;
        }
        for (; at > 0 && codes[at - 1] > code; at--) {
            codes[at] = codes[at - 1];
        }
        codes[at] = code;
        return true;
    }

    public boolean admits(Comparable<?> value, long offset, long limit) {
        if (values == null) {
            if (!isWorthRanking(offset, limit)) {
                return true;
            }
            values = new Object[(int) (offset + limit)];
        }
        int at = values.length - 1;
        if (compare(value, values[at]) > 0) {
            return false;
        }
        for (; at > 0 && compare(value, values[at - 1]) < 0; at--) {
            values[at] = values[at - 1];
        }
        values[at] = value;
        return true;
    }

    private boolean isWorthRanking(long offset, long limit) {
        long places = Ints.saturatedAdd(offset, limit);
        return ++rows > Math.max(UNRANKED_ROWS, places) && places > 0 && places <= MOST_PLACES;
    }

    /** Any value beats a place that is still free. */
    private int compare(Object value, @Nullable Object held) {
        return held == null ? -1 : ObjectSortKey.directed(value, held, descending);
    }
}
