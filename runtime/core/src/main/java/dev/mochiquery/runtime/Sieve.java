package dev.mochiquery.runtime;

import java.util.List;
import java.util.function.IntPredicate;

/** A condition on rows, which is tested for a whole batch of them in one short loop. Threads can share it. */
@FunctionalInterface
public interface Sieve {
    Sieve NOTHING = batch -> batch.count = 0;
    Sieve EVERYTHING = batch -> {};

    /** For a condition that has no loop of its own. */
    static Sieve of(IntPredicate condition) {
        return new Sieve() {
            @Override
            public void keep(Batch batch) {
                batch.keepIf(condition);
            }

            @Override
            public boolean passes(int row) {
                return condition.test(row);
            }
        };
    }

    /** Keeps the batch's rows that pass, in order. */
    void keep(Batch batch);

    /** The same for a batch that stands for a stretch of rows, and does not list them yet. */
    default void keepAll(Batch batch) {
        keep(batch.filled());
    }

    /** The same for one row. */
    default boolean passes(int row) {
        Batch batch = new Batch(1);
        batch.load(RowSet.of(new int[] {row}), 0, 1, List.of(this));
        return batch.count > 0;
    }

    /** About how long it takes for a row, beside testing a key. Most conditions branch, and read more than a key. */
    default double cost() {
        return 2;
    }
}
