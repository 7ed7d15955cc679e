package dev.mochiquery.processor.builtin;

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
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Type;
import java.util.List;

/** The least or the greatest value so far. Of equal values it keeps the first. */
sealed interface Extreme extends Accumulator.Mergeable {
    /** {@code name} is {@code min} or {@code max}. */
    static Aggregate.Finish start(Aggregate.Setup setup, String name) {
        Type type = setup.argument(0);
        if (!type.isInt()) {
            Holder best = setup.share(OfAny.class, name, () -> OfAny.start(setup, name))
                    .best();
            return (block, row) -> best.get(row);
        }
        OfInts ints = setup.share(OfInts.class, name, () -> OfInts.start(setup, name));
        if (!setup.result().canBeNone()) {
            return (block, row) -> new Scalar(ints.best().get(row), ints.type());
        }
        Cell count = setup.count();
        return (block, row) ->
                new Scalar(ints.best().get(row), ints.type(), Condition.compare(count.get(row), ">", Code.of("0")));
    }

    /** Starts at the far end of the range, so that it needs no branch. Only a count can say whether it has a value. */
    record OfInts(Cell best, TypeName type, String name) implements Extreme {
        static OfInts start(Aggregate.Setup setup, String name) {
            TypeName type = setup.representation().nameOf(setup.argument(0).shape());
            Code farthest = Code.of("$T.$L_VALUE", type.box(), name.equals("min") ? "MAX" : "MIN");
            return new OfInts(setup.cells().declare(type, name, farthest), type, name);
        }

        @Override
        public void add(Block block, Code row, List<Value> arguments) {
            Code value = Places.write(block, arguments.get(0), new JavaType(type, Type.LONG));
            best.set(block, row, Code.call(Math.class, name, best.get(row), value));
        }

        @Override
        public void merge(Block block, Code row, Cells.State later) {
            add(block, row, List.of(new Scalar(later.of(best), type)));
        }
    }

    record OfAny(Holder best, Type type, Comparison beats) implements Extreme {
        static OfAny start(Aggregate.Setup setup, String name) {
            Type type = setup.argument(0).with(Presence.OPTIONAL);
            Holder best = new Holder(setup.representation(), setup.cells(), type, name);
            return new OfAny(best, type, name.equals("min") ? Comparison.LESS : Comparison.GREATER);
        }

        @Override
        public void add(Block block, Code row, List<Value> arguments) {
            Value candidate = arguments.get(0).pinned(block, "candidate");
            Value held = best.get(row);
            best.set(block.when(held.present().not().or(beats.test(block, candidate, held, type))), row, candidate);
        }

        @Override
        public void merge(Block block, Code row, Cells.State later) {
            Value other = best.get(later);
            add(block.when(other.present()), row, List.of(other));
        }
    }
}
