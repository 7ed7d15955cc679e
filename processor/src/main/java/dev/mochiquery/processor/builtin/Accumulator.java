package dev.mochiquery.processor.builtin;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Value;
import java.util.List;

/** The running state of an aggregate, and the code that adds a row to it. */
@FunctionalInterface
public interface Accumulator {
    /** {@code row} says which group's cells to update. */
    void add(Block block, Code row, List<Value> arguments);

    /** Whether it is spared the rows whose first argument is none. */
    default boolean skipsNone() {
        return true;
    }

    /** An accumulator that can take rows in parts, and then put the parts together. */
    interface Mergeable extends Accumulator {
        /** Adds all that another state of the same cells has taken, as rows that come after this one's. */
        void merge(Block block, Code row, Cells.State later);
    }

    /** An accumulator made of its two parts. */
    static Mergeable of(Accumulator rows, Merger merger) {
        return new Mergeable() {
            @Override
            public void add(Block block, Code row, List<Value> arguments) {
                rows.add(block, row, arguments);
            }

            @Override
            public boolean skipsNone() {
                return rows.skipsNone();
            }

            @Override
            public void merge(Block block, Code row, Cells.State later) {
                merger.merge(block, row, later);
            }
        };
    }

    /** See {@link Mergeable#merge}. */
    @FunctionalInterface
    interface Merger {
        void merge(Block block, Code row, Cells.State later);
    }

    /** An accumulator that can take a filtered row without a branch. */
    interface Maskable extends Accumulator {
        /** Adds the value if the mask is all ones, and nothing if it is zero. */
        void addMasked(Block block, Code row, Value value, Code mask);

        /** Adds a number that is known not to make the total overflow. */
        void addUnchecked(Block block, Code row, Code addend);
    }
}
