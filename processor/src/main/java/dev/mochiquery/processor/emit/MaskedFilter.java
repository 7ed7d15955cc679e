package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.MASKS;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Accumulator;
import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes a cheap filter in front of counts and sums as arithmetic. A filter that passes half of the rows at random
 * otherwise costs more in mispredicted branches than the whole scan costs in memory.
 */
final class MaskedFilter {
    private static final int MAX_COMPARISONS = 6;

    private final Emitter emitter;
    private final Collection<Accumulation.Input> inputs;
    private final Row row;
    private final Code number;
    private final Consumer<Block> addPlainly;

    /** What must hold for every operand to be evaluated. */
    private final List<Condition> guards = new ArrayList<>();

    MaskedFilter(
            Emitter emitter, Collection<Accumulation.Input> inputs, Row row, Code number, Consumer<Block> addPlainly) {
        this.emitter = emitter;
        this.inputs = inputs;
        this.row = row;
        this.number = number;
        this.addPlainly = addPlainly;
    }

    /**
     * A short input is in the cache, where the mask's extra work shows, and the processor learns its branches if it comes
     * again. The short lists inside rows differ each time.
     */
    static Condition paysFor(RowCount count, Block prologue) {
        if (!count.isBounded() || prologue.isInLoop()) {
            return Condition.TRUE;
        }
        Code isLong = Condition.compare(count.size(), ">=", Code.of("$T.MIN_ROWS", MASKS))
                .code();
        return Condition.of(prologue.declare(TypeName.BOOLEAN, "isLong", isLong));
    }

    static boolean suits(Term condition, Collection<Accumulation.Input> inputs) {
        List<Term> conjuncts = Terms.conjuncts(condition);
        return maskedFrom(conjuncts) < conjuncts.size()
                && inputs.stream()
                        .allMatch(input -> input.accumulator() instanceof Accumulator.Maskable
                                && isMaskable(input.arguments().get(0)));
    }

    private static boolean isMaskable(Term addend) {
        return isCheap(addend) || MaskedArithmetic.suits(addend);
    }

    /** Only the last parts of a filter are masked, since any part may guard the ones after it. */
    private static int maskedFrom(List<Term> conjuncts) {
        int from = conjuncts.size();
        int comparisons = 0;
        while (from > 0 && (comparisons += cost(conjuncts.get(from - 1))) <= MAX_COMPARISONS) {
            from--;
        }
        return from;
    }

    private static int cost(Term test) {
        if (test instanceof Term.Logical || test instanceof Term.Not) {
            return test.children().stream().mapToInt(MaskedFilter::cost).sum();
        }
        boolean isCheap = test instanceof Term.Compare compare
                ? Domain.hasIntegerKeys(compare.operands().shape())
                        && isCheap(compare.left())
                        && isCheap(compare.right())
                : test.type().is(Shape.Basic.BOOL) && isCheap(test);
        return isCheap ? 1 : MAX_COMPARISONS + 1;
    }

    /** Whether computing it for a row that the filter drops can neither fail nor reach far into memory. */
    static boolean isCheap(Term given) {
        Term term = Terms.bare(given);
        if (term instanceof Term.Apply apply) {
            return (apply.type().isInt() || apply.type().isFloat())
                    && (apply.operation() instanceof Arithmetic || apply.operation() == Conversion.INT_TO_FLOAT)
                    && !apply.canFail()
                    && apply.arguments().stream().allMatch(MaskedFilter::isCheap);
        }
        return term instanceof Term.Constant
                || term instanceof RowAt
                || (term instanceof ColumnRead read && read.column().isOrdered())
                || Path.of(term) != null;
    }

    void write(Term condition, Condition pays, Block outer) {
        List<Term> conjuncts = Terms.conjuncts(condition);
        int from = maskedFrom(conjuncts);
        Block block = emitter.conditions.when(Terms.all(conjuncts.subList(0, from)), row, outer);
        Term masked = Terms.all(conjuncts.subList(from, conjuncts.size()));
        Block trial = block.child();
        Code mask = maskOf(masked, trial);
        List<MaskedArithmetic> values = Terms.each(
                List.copyOf(inputs),
                input -> new MaskedArithmetic(input.arguments().get(0), term -> operand(term, trial)));
        Condition addsSomething = emitter.conditions
                .of(masked, row, trial)
                .and(Condition.any(Terms.each(values, MaskedArithmetic::present)));
        boolean onlyWhenGuarded = Condition.all(guards).conjuncts().stream()
                .allMatch(guard -> block.simplify(guard).isTrue()
                        || block.fork(guard.not()).simplify(addsSomething).isFalse());
        if (!onlyWhenGuarded || !trial.isEmpty()) {
            addPlainly.accept(emitter.conditions.when(masked, row, block));
            return;
        }
        if (pays.isTrue()) {
            addMasked(mask, values, block);
        } else {
            block.branch(
                    pays,
                    isLong -> addMasked(mask, values, isLong),
                    isShort -> addPlainly.accept(emitter.conditions.when(masked, row, isShort)));
        }
    }

    private void addMasked(Code mask, List<MaskedArithmetic> values, Block block) {
        Block guarded = block.when(Condition.all(guards));
        Code passes = guarded.declare(TypeName.LONG, "passes", mask);
        Iterator<MaskedArithmetic> value = values.iterator();
        inputs.forEach(input -> ((Accumulator.Maskable) input.accumulator())
                .addMasked(guarded, number, value.next().under(passes, emitter, guarded), passes));
    }

    private Code maskOf(Term test, Block block) {
        if (test instanceof Term.Not not) {
            return maskOf(not.operand(), block).prefixed("~");
        }
        if (test instanceof Term.Logical logical) {
            return logical.operands().stream()
                    .map(operand -> maskOf(operand, block))
                    .reduce((a, b) -> a.binary(logical.all() ? "&" : "|", b))
                    .orElseThrow();
        }
        if (!(test instanceof Term.Compare compare)) {
            return Code.call(MASKS, "of", operand(test, block).scalar().code());
        }
        return maskOf(compare, operand(compare.left(), block), operand(compare.right(), block));
    }

    /** The two sides are present. */
    static Code maskOf(Term.Compare compare, Value left, Value right) {
        Domain domain = Domain.of(compare.operands().shape());
        Code a = domain.sortKey(left.scalar()).code();
        Code b = domain.sortKey(right.scalar()).code();
        return switch (compare.comparison()) {
            case EQUAL, MATCHES -> Code.call(MASKS, "equal", a, b);
            case LESS -> Code.call(MASKS, "less", a, b);
            case GREATER -> Code.call(MASKS, "greater", a, b);
            case LESS_OR_EQUAL -> Code.call(MASKS, "greater", a, b).prefixed("~");
            case GREATER_OR_EQUAL -> Code.call(MASKS, "less", a, b).prefixed("~");
        };
    }

    private Value operand(Term term, Block block) {
        Value value = emitter.value(term, row, block);
        guards.add(value.present());
        return value;
    }
}
