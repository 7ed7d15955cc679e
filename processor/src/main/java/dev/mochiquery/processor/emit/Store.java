package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.COLUMNS;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Cell;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Modifier;

/**
 * What a join, a group or a sort holds: its tables, and an array for each value of a row. One method fills it and
 * returns it, so every pipeline is a method of its own, which keeps each small enough for the JIT.
 */
final class Store implements Cells {
    private record Column(Code field, Code initial, boolean startsAtZero) {}

    private final Block prologue;
    private final StateClass state;
    private final Code capacity;
    private final Code size;
    private final List<Column> columns = new ArrayList<>();
    private boolean canGrow;

    /** {@code prologue} is where the pipeline that fills it is to be called. */
    Store(Block prologue, String role, String localName, Code initialCapacity) {
        this.prologue = prologue;
        state = new StateClass(prologue, role, localName);
        capacity = state.parameter(TypeName.INT, "capacity", initialCapacity);
        size = state.field(TypeName.INT, "size", null);
    }

    StateClass state() {
        return state;
    }

    Local local() {
        return state.local();
    }

    /** The initial capacity, as the fields' initial values can use it. */
    Code capacity() {
        return capacity;
    }

    Code size() {
        return state.outside(size);
    }

    /** Makes room for another row, and gives its number. */
    Code add() {
        if (!canGrow) {
            canGrow = true;
            state.addMethod(this::addMethod);
        }
        return local().code().invoke("add");
    }

    Code table(TypeName type, String hint, Code initial) {
        return state.outside(state.field(type, hint, initial, Modifier.FINAL));
    }

    @Override
    public Cell declare(TypeName type, String hint, Code initial) {
        return column(type, hint, initial)::at;
    }

    /** The array of a new cell. It may be longer than the rows need. */
    Code column(TypeName type, String hint, Code initial) {
        Code field = state.field(ArrayTypeName.of(type), hint, Places.newArray(type, capacity));
        columns.add(new Column(field, initial, initial.equals(Scalar.zeroOf(type))));
        return state.outside(field);
    }

    /** Gives a row's cells their initial values again. */
    void reset(Block block, Code row) {
        columns.forEach(
                column -> block.add("$L = $L", state.outside(column.field()).at(row), column.initial()));
    }

    /** Writes the method that fills the store, and calls it. */
    void fill(String verb, Consumer<Block> pipeline) {
        state.fill(prologue, verb, pipeline);
    }

    /** Makes the store of a chunk with so many rows. */
    Code creationFor(Code rows) {
        return state.creation(
                capacity -> capacity.equals(RowCount.SMALL) ? capacity : Code.call(Math.class, "min", capacity, rows));
    }

    /** A loop over the rows of a later chunk's store. */
    Source.Loop loopOverLater(Block block, UnaryOperator<Code> inLater) {
        return new Source.Count(inLater.apply(size()), "other").loop(block);
    }

    /** Adds a row with the cells that one of a later chunk's has. */
    void addCopy(Block block, Code other, UnaryOperator<Code> inLater) {
        copy(block, block.declareForEffect(TypeName.INT, "row", add()), other, inLater);
    }

    void copy(Block block, Code row, Code other, UnaryOperator<Code> inLater) {
        for (Column column : columns) {
            Code array = state.outside(column.field());
            block.add("$L = $L", array.at(row), inLater.apply(array).at(other));
        }
    }

    private MethodSpec addMethod() {
        Block body = prologue.unit().newBlock();
        if (!columns.isEmpty()) {
            Block full = body.when(
                    Condition.compare(size, "==", columns.get(0).field().dot("length")));
            Code grown = full.declare(TypeName.INT, "capacity", Code.call(COLUMNS, "grown", size));
            columns.forEach(column ->
                    full.add("$L = $L", column.field(), Code.call(Arrays.class, "copyOf", column.field(), grown)));
        }
        for (Column column : columns) {
            if (!column.startsAtZero()) {
                body.add("$L = $L", column.field().at(size), column.initial());
            }
        }
        body.jump("return $L++", size);
        return MethodSpec.methodBuilder("add")
                .returns(TypeName.INT)
                .addCode(prologue.unit().finish(body, TypeName.INT))
                .build();
    }
}
