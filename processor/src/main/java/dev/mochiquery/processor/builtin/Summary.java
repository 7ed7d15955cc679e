package dev.mochiquery.processor.builtin;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Cells.Cell;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The aggregates that users call by name, on one value a row. All of them skip none.
 *
 * <p>A new constant can be called by its label at once. It must override {@link #result} and {@link #start}, which are
 * otherwise those of {@code min} and {@code max}, and its accumulators must be {@link Accumulator.Mergeable}.
 */
public enum Summary implements Aggregate {
    COUNT {
        @Override
        public Optional<Type> result(Type argument, Presence ofNothing) {
            return Optional.of(Type.COUNT);
        }

        @Override
        public Finish start(Setup setup) {
            Cell count = setup.count();
            return (block, row) -> new Scalar(count.get(row), TypeName.LONG);
        }
    },
    SUM {
        @Override
        public Optional<Type> result(Type argument, Presence ofNothing) {
            return Optional.of(argument.isInt() ? Type.LONG : argument.isFloat() ? Type.FLOAT : Type.DECIMAL)
                    .filter(type -> argument.isNumber());
        }

        @Override
        public Finish start(Setup setup) {
            Sum sum = Sum.shared(setup);
            return (block, row) -> sum.total(row, setup.site());
        }

        @Override
        public boolean canFail(List<Type> arguments) {
            return arguments.get(0).isInt();
        }
    },
    AVG {
        @Override
        public Optional<Type> result(Type argument, Presence ofNothing) {
            Type mean = argument.is(Shape.Basic.DECIMAL) ? Type.DECIMAL : Type.FLOAT;
            return Optional.of(mean.with(argument.presence().or(ofNothing))).filter(type -> argument.isNumber());
        }

        @Override
        public Finish start(Setup setup) {
            Cell count = setup.count();
            Sum sum = Sum.shared(setup);
            return (block, row) ->
                    sum.mean(row, count.get(row)).onlyIf(Condition.compare(count.get(row), ">", Code.of("0")));
        }
    },
    MIN,
    MAX;

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean canSlide() {
        return true;
    }

    /**
     * The result's type, if it takes such an argument.
     *
     * @param ofNothing {@code OPTIONAL} if there may be no rows
     */
    public Optional<Type> result(Type argument, Presence ofNothing) {
        return Optional.of(argument.orNoneIf(ofNothing));
    }

    @Override
    public Finish start(Setup setup) {
        return Extreme.start(setup, label());
    }

    /** Of equal values, min and max give the first. */
    @Override
    public boolean ignoresOrder(List<Type> arguments) {
        return (this != MIN && this != MAX)
                || Domain.isToldByEquality(arguments.get(0).shape());
    }
}
