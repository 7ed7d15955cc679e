package dev.mochiquery.runtime;

import java.util.function.Predicate;

/** A condition on a coded column, which is tested once for each dictionary entry that a row brings to it. */
public final class EntryTest<V> implements Sieve {
    /** Room for the verdicts is made after one test for this many entries, so a few rows do not pay for a large dictionary. */
    private static final int ENTRIES_PER_TEST = 256;

    private static final int CACHED_ENTRIES = 4096;
    private static final double COST_OF_TEST = 30;

    private static final byte UNKNOWN = 0;
    private static final byte FAILS = 2;
    private static final byte PASSES = 3;

    private final CodedColumn<V> column;
    private final Predicate<V> condition;

    /** Threads share these without a lock. One that misses another's verdict only comes to the same one again. */
    private byte[] verdicts = {};

    private int tests;

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads ahead.
    private int lastLengths;

    EntryTest(CodedColumn<V> column, Predicate<V> condition) {
        this.column = column;
        this.condition = condition;
    }

    @Override
    public boolean passes(int row) {
        return holds(column.codes[row]) != 0;
    }

    /** For a row that an outer join lacks. */
    public boolean passesNone() {
        return holds(0) != 0;
    }

    private int holds(int code) {
        byte[] known = verdicts;
        int verdict = code < known.length ? known[code] : UNKNOWN;
        return (verdict != UNKNOWN ? verdict : decide(code)) & 1;
    }

    private int decide(int code) {
        byte verdict = condition.test(column.entry(code)) ? PASSES : FAILS;
        byte[] known = verdicts;
        if (known.length == 0 && ++tests > column.entries() / ENTRIES_PER_TEST) {
            known = new byte[column.entries()];
            verdicts = known;
        }
        if (code < known.length) {
            known[code] = verdict;
        }
        return verdict;
    }

    @Override
    public double cost() {
        return 1.5 + COST_OF_TEST * column.entries() / Math.max(1, column.size());
    }

    @Override
    public void keep(Batch batch) {
        int[] codes = column.codes;
        int[] rows = batch.rows;
        if (column.entries() > CACHED_ENTRIES) {
            readAhead(batch);
        }
        int kept = 0;
        for (int i = 0, count = batch.count; i < count; i++) {
            int row = rows[i];
            rows[kept] = row;
            kept += holds(codes[row]);
        }
        batch.count = kept;
    }

    /** The strings lie all over the heap. A loop that only looks at each waits for many at once, as the tests cannot. */
    private void readAhead(Batch batch) {
        byte[] known = verdicts;
        int lengths = 0;
        for (int i = 0, count = batch.count; i < count; i++) {
            int code = column.codes[batch.rows[i]];
            if (code < known.length && known[code] == UNKNOWN && column.entry(code) instanceof String text) {
                lengths += text.length();
            }
        }
        lastLengths = lengths;
    }
}
