package dev.mochiquery.parquet;

/** Rows of one row group, up to but not including {@code end}. */
record RowRange(long start, long end) {
    static final RowRange NONE = new RowRange(0, 0);

    long size() {
        return end - start;
    }

    RowRange intersection(RowRange other) {
        RowRange both = new RowRange(Math.max(start, other.start), Math.min(end, other.end));
        return both.size() > 0 ? both : NONE;
    }
}
