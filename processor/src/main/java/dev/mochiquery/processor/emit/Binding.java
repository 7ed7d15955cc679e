package dev.mochiquery.processor.emit;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Value;
import java.util.function.BiFunction;

/** How to get at a variable's value. */
@FunctionalInterface
interface Binding {
    Value read(Block block);

    /** A value that an earlier operator holds. A later one keeps just its row number, and copies nothing. */
    record Stored(Code row, BiFunction<Block, Code, Value> reader) implements Binding {
        @Override
        public Value read(Block block) {
            return reader.apply(block, row);
        }
    }

    /** A value whose store will be out of scope later, so that a later operator has to copy it. */
    record Passing(Binding stored) implements Binding {
        @Override
        public Value read(Block block) {
            return stored.read(block);
        }
    }
}
