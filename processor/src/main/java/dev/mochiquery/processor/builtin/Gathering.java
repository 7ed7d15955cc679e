package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;
import static dev.mochiquery.processor.code.RuntimeClass.RESULT_LIST;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells.Cell;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import java.util.List;
import java.util.Locale;

/** The aggregates that keep rows as they are, none included. */
public enum Gathering implements Aggregate {
    /** A group's rows. */
    LIST {
        @Override
        public Finish start(Setup setup) {
            Shape.ListOf shape = (Shape.ListOf) setup.result().shape();
            TypeName type = setup.representation().nameOf(shape);
            JavaType element = setup.representation().elementOf(shape);
            Cell rows = setup.cells().declare(type, "rows", Code.of("new $T<>(4)", RESULT_LIST));
            keep(
                    setup,
                    (block, row, values) ->
                            block.add(rows.get(row).invoke("add", Places.write(block, values.get(0), element))));
            return (block, row) -> new Scalar(rows.get(row), type);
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
        return this != LIST;
    }

    void keep(Setup setup, Accumulator everyRow) {
        setup.share(WithNones.class, label(), () -> new WithNones(everyRow));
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
