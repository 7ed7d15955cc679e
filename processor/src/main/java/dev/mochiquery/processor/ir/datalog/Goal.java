package dev.mochiquery.processor.ir.datalog;

import dev.mochiquery.processor.ir.Terms;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A part of a rule's body. */
public sealed interface Goal {
    /** The variables that must have values before it. */
    List<RuleVariable> needs();

    /** The variables that have values after it. One that already has is compared. */
    default List<RuleVariable> gives() {
        return List.of();
    }

    default List<RuleVariable> variables() {
        return Terms.concat(needs(), gives());
    }

    /** The atom that it matches or negates, if any. */
    default Optional<Atom> reads() {
        return Optional.empty();
    }

    default Goal withAtom(UnaryOperator<Atom> change) {
        return this;
    }

    /** A goal with an expression. */
    sealed interface Evaluated extends Goal {
        Expression expression();

        @Override
        default List<RuleVariable> needs() {
            return expression().reads();
        }
    }

    /** With {@code isDemand}, it only says which values were asked for, so no expression may yet see them. */
    record Atom(Relation relation, List<RuleVariable> arguments, boolean isDemand) implements Goal {
        public Atom(Relation relation, List<RuleVariable> arguments) {
            this(relation, arguments, false);
        }

        public Atom of(Relation other) {
            return new Atom(other, arguments, isDemand);
        }

        public List<RuleVariable> at(List<Integer> columns) {
            return Terms.each(columns, arguments::get);
        }

        public List<Integer> columnsWhere(Predicate<RuleVariable> test) {
            return IntStream.range(0, arguments.size())
                    .filter(column -> test.test(arguments.get(column)))
                    .boxed()
                    .toList();
        }

        public Atom keeping(List<Integer> columns) {
            return new Atom(relation, at(columns), isDemand);
        }

        @Override
        public List<RuleVariable> needs() {
            return List.of();
        }

        @Override
        public List<RuleVariable> gives() {
            return arguments;
        }

        @Override
        public Optional<Atom> reads() {
            return Optional.of(this);
        }

        @Override
        public Goal withAtom(UnaryOperator<Atom> change) {
            return change.apply(this);
        }
    }

    record Negated(Atom atom) implements Goal {
        @Override
        public List<RuleVariable> needs() {
            return atom.at(atom.columnsWhere(variable -> !variable.isWildcard()));
        }

        @Override
        public Optional<Atom> reads() {
            return Optional.of(atom);
        }

        @Override
        public Goal withAtom(UnaryOperator<Atom> change) {
            return new Negated(change.apply(atom));
        }
    }

    record Compute(RuleVariable target, Expression expression) implements Evaluated {
        @Override
        public List<RuleVariable> gives() {
            return List.of(target);
        }
    }

    record Test(Expression expression) implements Evaluated {}

    /** Goes through a list. It is the first goal of a rule that has no atoms. */
    record Each(RuleVariable row, Expression expression) implements Evaluated {
        @Override
        public List<RuleVariable> gives() {
            return List.of(row);
        }
    }

    /** None does not join, so a variable that two atoms share is not none. */
    record Present(RuleVariable variable) implements Goal {
        @Override
        public List<RuleVariable> needs() {
            return List.of(variable);
        }
    }
}
