package dev.mochiquery.runtime;

import org.jspecify.annotations.Nullable;

/** Tells which of one group's rows may be on a page once they are sorted. It goes by their first key, and errs towards yes. */
public final class Contest {
    /** A smaller group is cheaper to keep whole than to rank twice. */
    private static final int UNRANKED_ROWS = 32;

    private final SortOrder order;
    private int unranked;
    private @Nullable SortKey key;
    private @Nullable TopK best;

    public Contest(SortOrder order) {
        this.order = order;
    }

    public boolean admitsLong(long value, long offset, long limit) {
        if (key instanceof LongSortKey longs && best != null) {
            if (!longs.admits(value)) {
                return false;
            }
            longs.set(best.nextRow(), value);
            best.offer();
        } else if (++unranked == UNRANKED_ROWS) {
            startRanking(new LongSortKey(order, 0), offset, limit);
        }
        return true;
    }

    public boolean admits(Comparable<?> value, long offset, long limit) {
        if (key instanceof ObjectSortKey objects && best != null) {
            if (!objects.admits(value)) {
                return false;
            }
            objects.set(best.nextRow(), value);
            best.offer();
        } else if (++unranked == UNRANKED_ROWS) {
            startRanking(new ObjectSortKey(order, 0), offset, limit);
        }
        return true;
    }

    private void startRanking(SortKey values, long offset, long limit) {
        key = values;
        best = new TopK(Ints.saturatedAdd(offset, limit), Integer.MAX_VALUE, values);
    }
}
