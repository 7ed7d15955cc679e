package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.SAMPLES;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Cells.Cell;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The statistics of numbers. All skip none, and are none of too few values. */
public enum Statistic implements Aggregate {
    /** Of floats or decimals, and a fraction. The median is the one at a half. */
    PERCENTILE {
        @Override
        public Finish start(Setup setup) {
            boolean isDecimal = setup.argument(0).is(Shape.Basic.DECIMAL);
            TypeName type = isDecimal ? ParameterizedTypeName.get(ArrayList.class, BigDecimal.class) : SAMPLES;
            Cell samples = setup.cells().declare(type, "samples", Places.construct(type, List.of()));
            Cell fraction = setup.cells().declare(TypeName.DOUBLE, "fraction");
            Cell count = setup.count();
            Accumulator add = (block, row, values) -> {
                block.add(samples.get(row).invoke("add", values.get(0).scalar().code()));
                fraction.set(block, row, values.get(1).scalar().code());
            };
            setup.add(Accumulator.of(add, (outer, row, later) -> {
                Block block = outer.when(Condition.compare(later.of(count), ">", Code.of("0")));
                block.add(samples.get(row).invoke("addAll", later.of(samples)));
                fraction.set(block, row, later.of(fraction));
            }));
            return (block, row) -> new Scalar(
                    isDecimal
                            ? Code.call(SAMPLES, "percentile", samples.get(row), fraction.get(row), setup.site())
                            : samples.get(row).invoke("percentile", fraction.get(row), setup.site()),
                    setup.representation().nameOf(setup.result().shape()),
                    Condition.compare(count.get(row), ">", Code.of("0")));
        }

        @Override
        public boolean canFail(List<Type> arguments) {
            return true;
        }
    },
    VARIANCE,
    VARIANCE_POP,
    STDDEV,
    STDDEV_POP;

    /** Welford's running mean and sum of squared deviations, which large values do not cancel out. */
    private record Moments(Cell count, Cell mean, Cell squares) implements Accumulator.Mergeable {
        Moments(Cells cells) {
            this(
                    cells.declare(TypeName.LONG, "seen"),
                    cells.declare(TypeName.DOUBLE, "mean"),
                    cells.declare(TypeName.DOUBLE, "squares"));
        }

        @Override
        public void add(Block block, Code row, List<Value> arguments) {
            Code value = block.once(
                    TypeName.DOUBLE, "value", arguments.get(0).scalar().code());
            Code step = block.declare(TypeName.DOUBLE, "step", value.binary("-", mean.get(row)));
            block.add("$L++", count.get(row));
            block.add("$L += $L", mean.get(row), step.binary("/", count.get(row)));
            block.add("$L += $L", squares.get(row), step.binary("*", value.binary("-", mean.get(row))));
        }

        /** Chan's formula. The step is not squared first, which could overflow although nothing is here yet. */
        @Override
        public void merge(Block outer, Code row, Cells.State later) {
            Block block = outer.when(Condition.compare(later.of(count), ">", Code.of("0")));
            Code step = block.declare(TypeName.DOUBLE, "step", later.of(mean).binary("-", mean.get(row)));
            Code share = later.of(count)
                    .castTo(TypeName.DOUBLE)
                    .binary("/", count.get(row).binary("+", later.of(count)));
            Code shift = block.declare(TypeName.DOUBLE, "shift", share.binary("*", step));
            block.add(
                    "$L += $L",
                    squares.get(row),
                    later.of(squares)
                            .binary("+", count.get(row).binary("*", shift).binary("*", step)));
            block.add("$L += $L", mean.get(row), shift);
            block.add("$L += $L", count.get(row), later.of(count));
        }
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean canSlide() {
        return this != PERCENTILE;
    }

    /** Whether it needs two values. */
    public boolean isOfSample() {
        return this == VARIANCE || this == STDDEV;
    }

    @Override
    public Finish start(Setup setup) {
        Moments moments = setup.share(Moments.class, "", () -> new Moments(setup.cells()));
        return (block, row) -> {
            Code count = moments.count().get(row);
            Code variance =
                    moments.squares().get(row).binary("/", isOfSample() ? count.binary("-", Code.of("1")) : count);
            return new Scalar(
                    this == STDDEV || this == STDDEV_POP ? Code.call(Math.class, "sqrt", variance) : variance,
                    TypeName.DOUBLE,
                    Condition.compare(count, ">", Code.of(isOfSample() ? "1" : "0")));
        };
    }
}
