package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.builtin.Leaf;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes conditions, and choices between values. A part that takes statements still runs only when it is reached. */
final class Conditions {
    /** Telling each part of a chain about all the earlier ones takes quadratic time, and only makes its code shorter. */
    private static final int MAX_ASSUMED_PARTS = 16;

    /** Each part of a filter that takes statements nests the rest. After this many, a flag keeps the code flat. */
    private static final int MAX_NESTED_PARTS = 16;

    private final Emitter emitter;

    Conditions(Emitter emitter) {
        this.emitter = emitter;
    }

    /** Whether the term is true. None is not. */
    Condition of(Term term, Row row, Block block) {
        if (term instanceof Term.Compare compare) {
            boolean isRecord = Leaf.isComposite(compare.operands().shape());
            Value left = isRecord
                    ? emitter.repeatable(compare.left(), row, block, "left")
                    : emitter.value(compare.left(), row, block);
            Value right = isRecord
                    ? emitter.repeatable(compare.right(), row, block, "right")
                    : emitter.value(compare.right(), row, block);
            return compare.comparison().test(block, left, right, compare.operands());
        } else if (term instanceof Term.Logical logical) {
            return chain(logical, row, block);
        } else if (term instanceof Term.Not not) {
            return of(not.operand(), row, block).not();
        } else if (term instanceof Term.IsPresent test) {
            return emitter.value(test.operand(), row, block).present();
        }
        Scalar value = emitter.value(term, row, block).scalar();
        return value.present().and(Condition.of(value.code()));
    }

    private Condition chain(Term.Logical logical, Row row, Block block) {
        // The conditions under which the chain goes on: the parts of an &&, or the negated parts of an ||.
        List<Condition> goesOn = new ArrayList<>();
        for (Term operand : logical.operands()) {
            Block next = after(goesOn, block);
            Condition part = logical.all()
                    ? of(operand, row, next)
                    : of(operand, row, next).not();
            if (next != block && !next.isEmpty()) {
                Code flag = block.declare(
                        TypeName.BOOLEAN,
                        logical.all() ? "all" : "neither",
                        block.simplify(Condition.all(goesOn)).code());
                next.add("$L = $L", flag, next.simplify(part).code());
                block.branch(Condition.of(flag), next, block.child());
                goesOn.clear();
                part = Condition.of(flag);
            }
            goesOn.add(part);
        }
        return logical.all() ? Condition.all(goesOn) : Condition.any(Terms.each(goesOn, Condition::not));
    }

    private static Block after(List<Condition> passed, Block block) {
        if (passed.size() > MAX_ASSUMED_PARTS) {
            return block.fork(Condition.TRUE);
        }
        return block.simplify(Condition.all(passed)).isTrue() ? block : block.fork(Condition.all(passed));
    }

    /** Where to write what happens only if the term is true. */
    Block when(Term condition, Row row, Block outer) {
        Block block = outer;
        List<Condition> passed = new ArrayList<>();
        Deque<Term> conjuncts = new ArrayDeque<>(Terms.conjuncts(condition));
        int nested = 0;
        while (!conjuncts.isEmpty()) {
            Block next = after(passed, block);
            if (nested == MAX_NESTED_PARTS) {
                conjuncts = new ArrayDeque<>(List.of(Terms.all(List.copyOf(conjuncts))));
            }
            Term conjunct = conjuncts.remove();
            Condition part = isDateRange(conjunct, conjuncts.peek())
                    ? withOneBranch(List.of((Term.Compare) conjunct, (Term.Compare) conjuncts.remove()), row, next)
                    : of(conjunct, row, next);
            if (next != block && !next.isEmpty()) {
                block = block.when(Condition.all(passed), next);
                passed.clear();
                nested++;
            }
            passed.add(part);
        }
        return block.when(Condition.all(passed));
    }

    private static boolean isDateRange(Term first, @Nullable Term second) {
        return first instanceof Term.Compare a
                && second instanceof Term.Compare b
                && Stream.of(a, b)
                        .allMatch(each -> Domain.of(each.operands().shape()) == Domain.DATE
                                && !each.comparison().isEquality()
                                && each.children().stream().allMatch(Terms::isPath))
                && Terms.identity(a.left()).equals(Terms.identity(b.left()));
    }

    /** {@code compareTo} branches on the year, the month and the day, and each bound alone is hard to predict. */
    private Condition withOneBranch(List<Term.Compare> bounds, Row row, Block block) {
        List<Condition> present = new ArrayList<>();
        List<Code> masks = new ArrayList<>();
        for (Term.Compare bound : bounds) {
            Value left = emitter.value(bound.left(), row, block);
            Value right = emitter.value(bound.right(), row, block);
            present.add(left.present().and(right.present()));
            masks.add(MaskedFilter.maskOf(bound, left, right));
        }
        Code both = masks.get(0).binary("&", masks.get(1));
        return Condition.all(present).and(Condition.compare(both, "!=", Code.of("0")));
    }

    Value choose(Term.If choice, Row row, Block block) {
        return choose(
                of(choice.condition(), row, block),
                then -> emitter.value(choice.then(), row, then),
                otherwise -> emitter.value(choice.otherwise(), row, otherwise),
                choice.type(),
                block);
    }

    Value choose(Term.Default choice, Row row, Block block) {
        Value value = emitter.value(choice.value(), row, block);
        return choose(
                value.present(),
                then -> value,
                otherwise -> emitter.value(choice.fallback(), row, otherwise),
                choice.type(),
                block);
    }

    private Value choose(
            Condition test, Function<Block, Value> first, Function<Block, Value> second, Type type, Block block) {
        Condition condition = block.simplify(test);
        if (condition.isTrue() || condition.isFalse()) {
            return (condition.isTrue() ? first : second).apply(block);
        }
        Block then = block.fork(condition);
        Value a = first.apply(then);
        Block otherwise = block.fork(condition.not());
        Value b = second.apply(otherwise);
        Condition hasA = then.simplify(a.present());
        Condition hasB = otherwise.simplify(b.present());
        if (then.isEmpty() && otherwise.isEmpty()) {
            if (hasA.isFalse() || hasB.isFalse()) {
                return hasB.isFalse()
                        ? a.presentIf(condition.and(hasA))
                        : b.presentIf(condition.not().and(hasB));
            }
            if (hasA.isTrue() && hasB.isTrue() && a instanceof Scalar x && b instanceof Scalar y) {
                return ternary(condition, x, y, block.unit().representation().nameOf(type.shape()));
            }
        }
        // The type may rely on a test for none that a plan has moved this choice in front of.
        Type held = type.with(hasA.isTrue() && hasB.isTrue() ? Presence.ALWAYS : Presence.OPTIONAL);
        Holder result = new Holder(block.unit().representation(), Cells.localsOf(block), held, "choice");
        result.set(then, Cells.ONLY_ROW, a);
        result.set(otherwise, Cells.ONLY_ROW, b);
        block.branch(condition, then, otherwise);
        return result.get(Cells.ONLY_ROW);
    }

    /** One branch of exactly the primitive type makes Java convert the other, unless that is wider. */
    private static Scalar ternary(Condition condition, Scalar a, Scalar b, TypeName type) {
        if (!type.isPrimitive()) {
            return ternary(condition, a.code(), b.code(), type);
        }
        Code first = b.javaType().equals(type) ? branch(a, type) : a.as(type);
        return ternary(condition, first, branch(b, type), type);
    }

    private static Scalar ternary(Condition condition, Code a, Code b, TypeName type) {
        List<Code> branches = Code.separableIfLarge(List.of(a, b), unused -> type);
        return new Scalar(condition.choose(branches.get(0), branches.get(1)), type);
    }

    /** Beside an int constant, a byte or a short would give the whole ternary its own type. */
    private static Code branch(Scalar value, TypeName type) {
        boolean isNarrow = List.of(TypeName.BYTE, TypeName.SHORT).contains(value.unboxedType());
        return isNarrow ? value.as(type) : Places.primitive(value, type);
    }
}
