package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns rows into rows. A row is the variables bound so far. The planner adds steps of its own. */
public interface Step extends Node {
    @Override
    Step map(UnaryOperator<Term> change);

    /** The terms that are evaluated once, before any row, and cannot see one. */
    default List<Term> setup() {
        return List.of();
    }

    /** One row for each element of a list, for each row that comes in. */
    record Scan(Variable variable, Term list, Origin origin) implements Step {
        @Override
        public Step map(UnaryOperator<Term> change) {
            return new Scan(variable, change.apply(list), origin);
        }

        @Override
        public List<Variable> binds() {
            return List.of(variable);
        }
    }

    record Filter(Term condition) implements Step {
        @Override
        public Step map(UnaryOperator<Term> change) {
            return new Filter(change.apply(condition));
        }
    }

    record Bind(Variable variable, Term value) implements Step {
        @Override
        public Bind map(UnaryOperator<Term> change) {
            return new Bind(variable, change.apply(value));
        }

        @Override
        public List<Variable> binds() {
            return List.of(variable);
        }
    }

    /**
     * Pairs each row with the rows of {@code right} for which {@code on} holds.
     *
     * @param expectsNestedLoops whether the user has said that a join without a key is meant
     */
    record Join(JoinKind kind, Query right, Term on, boolean expectsNestedLoops, Origin origin) implements Step {
        @Override
        public Step map(UnaryOperator<Term> change) {
            return new Join(kind, (Query) change.apply(right), change.apply(on), expectsNestedLoops, origin);
        }

        public Join withCondition(Term other) {
            return new Join(kind, right, other, expectsNestedLoops, origin);
        }

        @Override
        public List<Variable> binds() {
            return right.binds();
        }
    }

    /** Which rows a join keeps without a match. A right join is a left join of the other two. */
    enum JoinKind {
        INNER,
        LEFT,
        FULL
    }

    /**
     * One row for each distinct key, which binds only the keys and the aggregations. Those see the keys too.
     *
     * @param determinant a row number that decides the keys, if there is one
     */
    record Group(
            List<Bind> keys,
            List<Aggregation> aggregations,
            String name,
            @Nullable Term determinant) implements Step {
        @Override
        public Step map(UnaryOperator<Term> change) {
            return new Group(
                    Terms.each(keys, key -> key.map(change)),
                    Terms.each(aggregations, aggregation -> aggregation.map(change)),
                    name,
                    determinant == null ? null : change.apply(determinant));
        }

        @Override
        public List<Variable> binds() {
            List<Variable> all = new ArrayList<>(Terms.boundBy(keys));
            all.addAll(Terms.boundBy(aggregations));
            return all;
        }

        @Override
        public boolean canFail() {
            return aggregations.stream().anyMatch(Aggregation::canFail);
        }
    }

    record Sort(List<SortKey> keys) implements Step {
        @Override
        public Sort map(UnaryOperator<Term> change) {
            return new Sort(Terms.each(keys, key -> key.map(change)));
        }

        @Override
        public List<Term> setup() {
            return Terms.each(keys, SortKey::descending);
        }
    }

    /** {@code descending} is a condition that does not depend on the row. */
    record SortKey(Term value, Term descending, boolean nonesFirst) {
        SortKey map(UnaryOperator<Term> change) {
            return new SortKey(change.apply(value), change.apply(descending), nonesFirst);
        }
    }

    /** Skips, then takes. */
    record Page(@Nullable Term offset, @Nullable Term limit) implements Step {
        @Override
        public Page map(UnaryOperator<Term> change) {
            return new Page(offset == null ? null : change.apply(offset), limit == null ? null : change.apply(limit));
        }

        @Override
        public List<Term> setup() {
            return children();
        }
    }

    /** Keeps the first row for each value of the key. */
    record Distinct(Term key) implements Step {
        @Override
        public Step map(UnaryOperator<Term> change) {
            return new Distinct(change.apply(key));
        }
    }

    /** Keeps each row whose key differs from that of the row before it. */
    record Changes(Term key) implements Step {
        @Override
        public Step map(UnaryOperator<Term> change) {
            return new Changes(change.apply(key));
        }
    }

    /** The row-by-row steps that follow run for so many rows at a time. Only a stream's plan has a place for it. */
    record Parallel(Term width, boolean isOrdered, Origin origin) implements Step {
        @Override
        public Parallel map(UnaryOperator<Term> change) {
            return new Parallel(change.apply(width), isOrdered, origin);
        }

        @Override
        public List<Term> setup() {
            return List.of(width);
        }
    }

    /** Pairs each row with the next element of a list, and ends when that does. */
    record Zip(Variable variable, Term list) implements Step {
        @Override
        public Step map(UnaryOperator<Term> change) {
            return new Zip(variable, change.apply(list));
        }

        @Override
        public List<Variable> binds() {
            return List.of(variable);
        }

        @Override
        public List<Term> setup() {
            return List.of(list);
        }
    }

    /**
     * {@code intersect} or {@code except}: keeps a row according to whether another list has its key.
     *
     * @param all whether each element of the other list counts for one row, instead of duplicates being dropped
     */
    record SetFilter(boolean keepsCommon, boolean all, Term key, Term other, Type type) implements Step {
        @Override
        public Step map(UnaryOperator<Term> change) {
            return new SetFilter(keepsCommon, all, change.apply(key), change.apply(other), type);
        }

        @Override
        public List<Term> setup() {
            return List.of(other);
        }
    }
}
