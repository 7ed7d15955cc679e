package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.INTS;
import static dev.mochiquery.processor.code.RuntimeClass.MASKS;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Accumulator;
import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Count;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.table.PlainInts;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Writes the counts and sums of a table's integers with no branch and no check, so that the JIT can vectorise the loop.
 * It runs if the columns' ranges show that nothing can overflow, and no value is none.
 */
final class UncheckedSums {
    private final Emitter emitter;
    private final Collection<Accumulation.Input> inputs;
    private final List<Term> comparisons;

    private UncheckedSums(Emitter emitter, Collection<Accumulation.Input> inputs, List<Term> comparisons) {
        this.emitter = emitter;
        this.inputs = inputs;
        this.comparisons = comparisons;
    }

    /** {@code scanned} is the variable of a scan of row numbers, of whose rows none comes to the steps twice. */
    static Optional<UncheckedSums> of(
            Emitter emitter, Variable scanned, List<Step> steps, Collection<Accumulation.Input> inputs) {
        PlainInts ints = new PlainInts(term -> PlainInts.isPrimitiveParameter(term, emitter.plan)
                || (term instanceof ColumnRead read
                        && read.row().equals(RowAt.numberOf(scanned))
                        && PlainInts.holdsInts(read.column())));
        Term condition =
                steps.size() == 1 && steps.get(0) instanceof Step.Filter filter ? filter.condition() : Term.TRUE;
        boolean suits = (steps.isEmpty() || !condition.equals(Term.TRUE))
                && ints.isCondition(condition)
                && inputs.stream()
                        .allMatch(input -> input.accumulator() instanceof Accumulator.Maskable
                                && (ints.isNumber(addendOf(input)) || countsRows(input, scanned)));
        return suits && (!steps.isEmpty() || inputs.stream().anyMatch(UncheckedSums::isChecked))
                ? Optional.of(new UncheckedSums(emitter, inputs, Terms.conjuncts(condition)))
                : Optional.empty();
    }

    /** A table has too few rows for a sum of Java ints to overflow. */
    private static boolean isChecked(Accumulation.Input input) {
        return !(input.accumulator() instanceof Count)
                && addendOf(input).type().shape() instanceof Shape.Int range
                && !range.fitsIn(Shape.Int.INT);
    }

    private static Term addendOf(Accumulation.Input input) {
        return Terms.bare(input.arguments().get(0));
    }

    private static boolean countsRows(Accumulation.Input input, Variable scanned) {
        return input.accumulator() instanceof Count && RowAt.isInEveryRow(addendOf(input), scanned);
    }

    /** Whether it may run over so many rows. */
    Condition isSafe(Code rows, Row outer, Block block) {
        List<Condition> parts = new ArrayList<>();
        for (Term comparison : comparisons) {
            comparison.children().forEach(side -> parts.add(isSmall(magnitude(side, parts, outer, block))));
        }
        for (Accumulation.Input input : inputs) {
            if (addendOf(input).type().isInt()) {
                parts.add(
                        isSmall(magnitude(addendOf(input), parts, outer, block).binary("*", rows)));
            }
        }
        return Condition.of(block.declare(
                TypeName.BOOLEAN, "cannotOverflow", Condition.all(parts).code()));
    }

    /** That leaves room for a difference of two, and for the rounding of the estimate. */
    private static Condition isSmall(Code magnitude) {
        return magnitude.integer().isPresent() ? Condition.TRUE : Condition.compare(magnitude, "<", Code.of("0x1p61"));
    }

    /** A number that neither the term nor any part of it is further from zero than. It is at least one. */
    private Code magnitude(Term given, List<Condition> parts, Row outer, Block block) {
        Term term = Terms.bare(given);
        if (term instanceof ColumnRead read) {
            Code column = emitter.tables.column(read, outer, block);
            if (!read.column().type().name().isPrimitive()) {
                parts.add(Condition.of(column.invoke("hasNones")).not());
            }
            return column.invoke("magnitude");
        } else if (term instanceof Term.Apply apply) {
            return magnitude(apply.arguments().get(0), parts, outer, block)
                    .binary(
                            apply.operation() == Arithmetic.MULTIPLY ? "*" : "+",
                            magnitude(apply.arguments().get(1), parts, outer, block));
        }
        return Code.call(
                INTS, "magnitude", emitter.value(term, outer, block).scalar().code());
    }

    void add(Row row, Code group, Block block) {
        Code mask = comparisons.stream()
                .map(comparison -> maskOf((Term.Compare) comparison, row, block))
                .reduce((a, b) -> a.binary("&", b))
                .map(all -> block.declare(TypeName.LONG, "passes", all))
                .orElse(null);
        for (Accumulation.Input input : inputs) {
            Code addend = input.accumulator() instanceof Count ? Code.of("1") : number(addendOf(input), row, block);
            ((Accumulator.Maskable) input.accumulator())
                    .addUnchecked(block, group, mask == null ? addend : addend.binary("&", mask));
        }
    }

    private Code maskOf(Term.Compare compare, Row row, Block block) {
        Code a = number(compare.left(), row, block);
        Code b = number(compare.right(), row, block);
        return switch (compare.comparison()) {
            case EQUAL, MATCHES -> Code.call(MASKS, "equal", a, b);
            case LESS -> Code.call(MASKS, "lessOfSmall", a, b);
            case GREATER -> Code.call(MASKS, "lessOfSmall", b, a);
            case LESS_OR_EQUAL -> Code.call(MASKS, "lessOfSmall", b, a).prefixed("~");
            case GREATER_OR_EQUAL -> Code.call(MASKS, "lessOfSmall", a, b).prefixed("~");
        };
    }

    private Code number(Term given, Row row, Block block) {
        Term term = Terms.bare(given);
        if (!(term instanceof Term.Apply apply)) {
            return emitter.value(term, row, block).scalar().code();
        }
        Term first = Terms.bare(apply.arguments().get(0));
        Code left = first instanceof Term.Apply
                ? number(first, row, block)
                : emitter.value(first, row, block).scalar().as(TypeName.LONG);
        return left.binary(
                ((Arithmetic) apply.operation()).symbol(),
                number(apply.arguments().get(1), row, block));
    }
}
