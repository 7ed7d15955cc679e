package dev.mochiquery.processor.plan.stream;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells.Cell;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value.Scalar;

/** Counts a group's first event as held, since the window keeps its key. Its argument is the window. */
enum HeldKey implements Aggregate {
    INSTANCE;

    @Override
    public String label() {
        return "held";
    }

    @Override
    public Finish start(Setup setup) {
        Cell isHeld = setup.cells().declare(TypeName.BOOLEAN, "isHeld");
        setup.add((block, row, values) -> {
            Block isNew = block.when(Condition.of(isHeld.get(row)).not());
            isHeld.set(isNew, row, values.get(0).scalar().code().invoke("hold"));
        });
        return (block, row) -> new Scalar(isHeld.get(row), TypeName.BOOLEAN);
    }
}
