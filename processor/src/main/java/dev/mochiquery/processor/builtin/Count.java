package dev.mochiquery.processor.builtin;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Value;
import java.util.List;

/** Counts values. */
public record Count(Cells.Cell cell) implements Accumulator.Maskable, Accumulator.Mergeable {
    public Count(Cells cells) {
        this(cells.declare(TypeName.LONG, "count"));
    }

    @Override
    public void add(Block block, Code row, List<Value> arguments) {
        block.add("$L++", cell.get(row));
    }

    @Override
    public void merge(Block block, Code row, Cells.State later) {
        block.add("$L += $L", cell.get(row), later.of(cell));
    }

    @Override
    public void addUnchecked(Block block, Code row, Code addend) {
        block.add("$L += $L", cell.get(row), addend);
    }

    @Override
    public void addMasked(Block block, Code row, Value value, Code mask) {
        block.add("$L += $L", cell.get(row), mask.binary("&", Code.of("1")));
    }
}
