package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.ir.Term;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A source of rows and the row-by-row operators that are fused onto it. Nothing is written until it is run. */
interface Pipeline {
    /** Writes the code for one row. A pipeline calls it exactly once. */
    @FunctionalInterface
    interface RowConsumer {
        void accept(Block block, Row row);
    }

    RowCount count();

    void run(Driver driver, RowConsumer consumer);

    /** The list of a term's values, if the pipeline has a quicker way to it than running. */
    default Optional<Code> asList(Term select, TypeName element, boolean inParallel) {
        return Optional.empty();
    }

    static Pipeline of(RowCount count, BiConsumer<Driver, RowConsumer> run) {
        return new Pipeline() {
            @Override
            public RowCount count() {
                return count;
            }

            @Override
            public void run(Driver driver, RowConsumer consumer) {
                run.accept(driver, consumer);
            }
        };
    }
}
