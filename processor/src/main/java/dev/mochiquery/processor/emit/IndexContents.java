package dev.mochiquery.processor.emit;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;

/** What an index holds for each key, in one of its layouts. */
interface IndexContents {
    /** {@code key} is the key's number, or -1 for a row that is held although nothing finds it. */
    void add(Block block, Row row, Code key);

    /** Writes what happens after the last row. */
    default void finish(Block block) {}

    /** The search for one row's matches. */
    interface Search {
        /** The first match among the rows of the key with this number, or -1. */
        Code first(Block block, Row row, Code key);

        /** The match after this one, or -1. */
        Code next(Code match);

        /** The number of a match's row. */
        default Code rowOf(Code match) {
            return match;
        }
    }
}
