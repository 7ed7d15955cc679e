package dev.mochiquery.processor.builtin;

import com.palantir.javapoet.ClassName;
import dev.mochiquery.processor.code.Cells.Cell;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value.Scalar;
import java.util.StringJoiner;

/** Strings with a separator between them. It takes a string and the separator, and skips none. */
public enum Joining implements Aggregate {
    JOIN;

    @Override
    public String label() {
        return "join";
    }

    @Override
    public Finish start(Setup setup) {
        Cell joiner = setup.cells().declare(ClassName.get(StringJoiner.class), "joiner");
        Accumulator add = (block, row, values) -> {
            Code created = Code.of(
                    "new $T($L)", StringJoiner.class, values.get(1).scalar().code());
            joiner.set(block.when(Condition.notNull(joiner.get(row)).not()), row, created);
            block.add(joiner.get(row).invoke("add", values.get(0).scalar().code()));
        };
        setup.add(Accumulator.of(
                add,
                (block, row, later) -> block.when(Condition.notNull(later.of(joiner)))
                        .branch(
                                Condition.notNull(joiner.get(row)),
                                both -> both.add(joiner.get(row).invoke("merge", later.of(joiner))),
                                onlyLater -> joiner.set(onlyLater, row, later.of(joiner)))));
        return (block, row) -> new Scalar(
                Condition.notNull(joiner.get(row)).choose(joiner.get(row).invoke("toString"), Code.string("")),
                ClassName.get(String.class));
    }
}
