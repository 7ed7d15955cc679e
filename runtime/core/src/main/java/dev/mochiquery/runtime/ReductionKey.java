package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One join key of a {@link ReductionInput}: the values that its rows have, and those that they may have. */
public final class ReductionKey {
    private static final long[] NO_VALUES = {};

    /** Says that a row is needed only if another input has its key. */
    static final class Link {
        final ReductionKey from;
        /** How many rows that input had when this one was last filtered by it. */
        int triedAt = Integer.MAX_VALUE;

        Link(ReductionKey from) {
            this.from = from;
        }
    }

    final ReductionInput<?> input;
    final List<Link> links = new ArrayList<>();
    /** The inputs that this key filters. */
    final List<ReductionInput<?>> followers = new ArrayList<>();

    private @Nullable KeyFilter allowed;
    private long[] values = NO_VALUES;
    private int count;
    private @Nullable KeyFilter filter;

    ReductionKey(ReductionInput<?> input) {
        this.input = input;
    }

    /** Says that a row of the other input is needed only if one of this input has its key. */
    public void filters(ReductionKey other) {
        other.links.add(new Link(this));
        followers.add(other.input);
    }

    /** Says that each filters the other. */
    public void joins(ReductionKey other) {
        filters(other);
        other.filters(this);
    }

    public boolean allows(long value) {
        KeyFilter given = allowed;
        return given == null || given.mayHold(value);
    }

    /** Notes the value of a row that is kept. */
    public void add(long value) {
        if (count == values.length) {
            values = Arrays.copyOf(values, Columns.grown(count));
        }
        values[count++] = value;
    }

    void allowOnly(@Nullable ReductionKey other) {
        allowed = other == null ? null : other.filter();
    }

    private KeyFilter filter() {
        if (filter == null) {
            filter = new KeyFilter(values, count);
        }
        return filter;
    }

    /** Sets the values aside while a sample is taken, and gives what brings them back. */
    Runnable setAside() {
        long[] kept = values;
        int keptCount = count;
        values = NO_VALUES;
        count = 0;
        return () -> {
            values = kept;
            count = keptCount;
        };
    }

    void clear(int expectedRows) {
        values = values.length < expectedRows ? new long[expectedRows] : values;
        count = 0;
        filter = null;
    }
}
