package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;
import static dev.mochiquery.processor.code.RuntimeClass.RESULT_LIST;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Cells.Cell;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The aggregates that keep rows as they are, none included. */
public enum Gathering implements Aggregate {
    /** A group's rows. */
    LIST {
        @Override
        public Finish start(Setup setup) {
            return startList(setup, (block, row, values) -> block);
        }
    },

    FIRST {
        @Override
        public Finish start(Setup setup) {
            Cell found = setup.cells().declare(TypeName.BOOLEAN, "found");
            Holder first = new Holder(setup.representation(), setup.cells(), setup.result(), "first");
            keepOne(setup, found, first, (block, row, values) -> {
                Block isFirst = block.when(Condition.of(found.get(row)).not());
                first.set(isFirst, row, values.get(0));
                found.set(isFirst, row, Condition.TRUE.code());
            });
            return (block, row) -> first.get(row);
        }
    },

    LAST {
        @Override
        public Finish start(Setup setup) {
            Cell found = setup.cells().declare(TypeName.BOOLEAN, "found");
            Holder last = new Holder(setup.representation(), setup.cells(), setup.result(), "last");
            keepOne(setup, found, last, (block, row, values) -> {
                last.set(block, row, values.get(0));
                found.set(block, row, Condition.TRUE.code());
            });
            return (block, row) -> last.get(row);
        }
    },

    EXISTS {
        @Override
        public Finish start(Setup setup) {
            Cell found = setup.cells().declare(TypeName.BOOLEAN, "found");
            keepOne(setup, found, null, (block, row, values) -> found.set(block, row, Condition.TRUE.code()));
            return (block, row) -> new Scalar(found.get(row), TypeName.BOOLEAN);
        }
    },

    /** The only row. None or several is an error. */
    ONLY,

    /** The only row, or none. Several is an error. */
    ONLY_OR_NONE;

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Finish start(Setup setup) {
        Cell found = setup.cells().declare(TypeName.BOOLEAN, "found");
        Holder only = new Holder(setup.representation(), setup.cells(), setup.result(), "only");
        keep(setup, (block, row, values) -> {
            block.when(Condition.of(found.get(row))).jump("throw $T.severalRows($L)", CHECKS, setup.site());
            found.set(block, row, Condition.TRUE.code());
            only.set(block, row, values.get(0));
        });
        return (block, row) -> {
            if (this == ONLY) {
                block.require(Condition.of(found.get(row)), Code.call(CHECKS, "noRow", setup.site()));
            }
            return only.get(row);
        };
    }

    @Override
    public boolean rejectsRows() {
        return this == ONLY || this == ONLY_OR_NONE;
    }

    @Override
    public boolean isDecidedByFirstRow() {
        return this == FIRST || this == EXISTS;
    }

    @Override
    public boolean ignoresOrder(List<Type> arguments) {
        return this == EXISTS;
    }

    @Override
    public boolean canSlide() {
        return this == FIRST || this == LAST || this == EXISTS;
    }

    /** Says where to write what happens to a row that is to be kept. */
    @FunctionalInterface
    interface Admission {
        Block whenKept(Block block, Code row, List<Value> arguments);
    }

    /** Keeps the first argument of some rows in a list. */
    static Finish startList(Setup setup, Admission admission) {
        JavaType element =
                setup.representation().elementOf((Shape.ListOf) setup.result().shape());
        TypeName type = ParameterizedTypeName.get(ClassName.get(List.class), element.name());
        Cell rows = setup.cells().declare(type, "rows", Code.of("new $T<>(4)", RESULT_LIST));
        setup.add(Accumulator.of(
                new WithNones((block, row, values) -> {
                    Block kept = admission.whenKept(block, row, values);
                    kept.add(rows.get(row).invoke("add", Places.write(kept, values.get(0), element)));
                }),
                (block, row, later) -> block.add(rows.get(row).invoke("addAll", later.of(rows)))));
        return (block, row) -> new Scalar(rows.get(row), type);
    }

    /** For an aggregate that keeps at most one row. {@code kept} is null if it needs nothing of that. */
    void keepOne(Setup setup, Cell found, @Nullable Holder kept, Accumulator everyRow) {
        setup.add(new OneRow(found, kept, everyRow));
    }

    /** The row that a later part has kept stands for all of that part's rows. */
    private record OneRow(Cell found, @Nullable Holder kept, Accumulator accumulator) implements Accumulator.Mergeable {
        @Override
        public void add(Block block, Code row, List<Value> arguments) {
            accumulator.add(block, row, arguments);
        }

        @Override
        public void merge(Block block, Code row, Cells.State later) {
            add(block.when(Condition.of(later.of(found))), row, kept == null ? List.of() : List.of(kept.get(later)));
        }

        @Override
        public boolean skipsNone() {
            return false;
        }
    }

    void keep(Setup setup, Accumulator everyRow) {
        setup.add(new WithNones(everyRow));
    }

    private record WithNones(Accumulator accumulator) implements Accumulator {
        @Override
        public void add(Block block, Code row, List<Value> arguments) {
            accumulator.add(block, row, arguments);
        }

        @Override
        public boolean skipsNone() {
            return false;
        }
    }
}
