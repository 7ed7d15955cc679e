package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.COLUMNS;

import dev.mochiquery.processor.code.Code;

/** How many rows a pipeline gives, as far as code that runs before it can tell. */
record RowCount(Code size, Certainty certainty) {
    static final Code SMALL = Code.of("16");
    static final RowCount UNKNOWN = new RowCount(SMALL, Certainty.GUESS);

    enum Certainty {
        EXACT,
        AT_MOST,

        /** The user's own estimate. */
        HINTED,
        GUESS
    }

    static RowCount exactly(Code size) {
        return new RowCount(size, Certainty.EXACT);
    }

    /** After an operator that may drop rows. */
    RowCount orFewer() {
        return certainty == Certainty.EXACT
                ? new RowCount(size, Certainty.AT_MOST)
                : certainty == Certainty.HINTED ? orMore() : this;
    }

    /** After an operator that may repeat rows. */
    RowCount orMore() {
        return new RowCount(size, Certainty.GUESS);
    }

    /** What to reserve for the distinct keys among the rows. */
    Code keyCapacity() {
        return size.equals(SMALL) ? SMALL : Code.call(COLUMNS, "keysAmong", size);
    }

    boolean isBounded() {
        return certainty == Certainty.EXACT || certainty == Certainty.AT_MOST;
    }

    /** What to reserve for the rows, without ever reserving much that goes unused. */
    Code capacity() {
        return certainty == Certainty.EXACT || certainty == Certainty.HINTED ? size : SMALL;
    }
}
