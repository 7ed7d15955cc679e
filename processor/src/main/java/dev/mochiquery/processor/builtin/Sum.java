package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.DECIMALS;
import static dev.mochiquery.processor.code.RuntimeClass.DECIMAL_SUM;
import static dev.mochiquery.processor.code.RuntimeClass.INTS;
import static dev.mochiquery.processor.code.RuntimeClass.MASKS;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Cells.Cell;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Encoding;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running sum, for {@code sum} and {@code avg}. */
sealed interface Sum extends Accumulator.Mergeable {
    Scalar total(Code row, Code site);

    Scalar mean(Code row, Code count);

    static Sum shared(Aggregate.Setup setup) {
        return setup.share(Sum.class, "", () -> start(setup));
    }

    private static Sum start(Aggregate.Setup setup) {
        Shape shape = setup.argument(0).shape();
        if (shape instanceof Shape.Int range) {
            boolean canWrap = !(setup.hasFewRows() && range.fitsIn(Shape.Int.INT));
            Cell sum = setup.cells().declare(TypeName.LONG, "sum");
            return new OfInts(sum, canWrap ? setup.cells().declare(TypeName.LONG, "wraps") : null);
        }
        if (shape instanceof Shape.Real) {
            return new OfFloats(setup.cells().declare(TypeName.DOUBLE, "sum"));
        }
        return new OfDecimals(setup.cells().declare(DECIMAL_SUM, "sum", Places.construct(DECIMAL_SUM, List.of())));
    }

    /** {@code wraps} is how often the sum has wrapped around, up less down; null if it cannot. */
    record OfInts(Cell sum, @Nullable Cell wraps) implements Sum, Maskable {
        @Override
        public void add(Block block, Code row, List<Value> arguments) {
            add(block, row, arguments.get(0).scalar().code());
        }

        @Override
        public void addUnchecked(Block block, Code row, Code addend) {
            block.add("$L += $L", sum.get(row), addend);
        }

        @Override
        public void addMasked(Block block, Code row, Value value, Code mask) {
            add(block, row, value.scalar().code().binary("&", mask));
        }

        @Override
        public void merge(Block block, Code row, Cells.State later) {
            add(block, row, later.of(sum));
            if (wraps != null) {
                block.add("$L += $L", wraps.get(row), later.of(wraps));
            }
        }

        private void add(Block block, Code row, Code value) {
            Code addend = value;
            if (wraps != null) {
                addend = block.once(TypeName.LONG, "addend", value);
                block.when(Condition.of(Code.call(INTS, "wraps", sum.get(row), addend)))
                        .add("$L += $T.signum($L)", wraps.get(row), Long.class, addend);
            }
            block.add("$L += $L", sum.get(row), addend);
        }

        @Override
        public Scalar total(Code row, Code site) {
            Code total = wraps == null ? sum.get(row) : Code.call(INTS, "total", sum.get(row), wraps.get(row), site);
            return new Scalar(total, TypeName.LONG);
        }

        @Override
        public Scalar mean(Code row, Code count) {
            Code mean = wraps == null
                    ? sum.get(row).castTo(TypeName.DOUBLE).binary("/", count)
                    : Code.call(INTS, "average", sum.get(row), wraps.get(row), count);
            return new Scalar(mean, TypeName.DOUBLE);
        }
    }

    record OfFloats(Cell sum) implements Sum, Maskable {
        @Override
        public void add(Block block, Code row, List<Value> arguments) {
            block.add("$L += $L", sum.get(row), arguments.get(0).scalar().code());
        }

        @Override
        public void addUnchecked(Block block, Code row, Code addend) {
            block.add("$L += $L", sum.get(row), addend);
        }

        @Override
        public void addMasked(Block block, Code row, Value value, Code mask) {
            block.add(
                    "$L += $L",
                    sum.get(row),
                    Code.call(MASKS, "keep", value.scalar().code(), mask));
        }

        @Override
        public void merge(Block block, Code row, Cells.State later) {
            block.add("$L += $L", sum.get(row), later.of(sum));
        }

        @Override
        public Scalar total(Code row, Code site) {
            return new Scalar(sum.get(row), TypeName.DOUBLE);
        }

        @Override
        public Scalar mean(Code row, Code count) {
            return new Scalar(sum.get(row).binary("/", count), TypeName.DOUBLE);
        }
    }

    record OfDecimals(Cell sum) implements Sum {
        private static final TypeName TYPE = ClassName.get(BigDecimal.class);

        @Override
        public void add(Block block, Code row, List<Value> arguments) {
            Scalar value = arguments.get(0).scalar();
            Code slowly = sum.get(row).invoke("add", value.code());
            if (value.encoding() instanceof Encoding.Scaled scaled && scaled.isStored()) {
                Code digits = block.declare(TypeName.LONG, "digits", scaled.digits());
                block.branch(
                        ScaledDecimals.fits(digits),
                        fits -> fits.add(sum.get(row).invoke("add", digits, scaled.scale())),
                        wide -> wide.add(slowly));
            } else {
                block.add(slowly);
            }
        }

        @Override
        public void merge(Block block, Code row, Cells.State later) {
            add(block, row, List.of(new Scalar(later.of(sum).invoke("total"), TYPE)));
        }

        @Override
        public Scalar total(Code row, Code site) {
            return new Scalar(sum.get(row).invoke("total"), TYPE);
        }

        @Override
        public Scalar mean(Code row, Code count) {
            return new Scalar(Code.call(DECIMALS, "average", sum.get(row).invoke("total"), count), TYPE);
        }
    }
}
