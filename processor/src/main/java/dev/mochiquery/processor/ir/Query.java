package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A term that runs steps. The first step starts from one row that binds nothing. */
public interface Query extends Term {
    List<Step> steps();

    Query withSteps(List<Step> steps);

    /** The terms that are evaluated for each row that comes out of the steps. */
    List<Term> perRow();

    @Override
    default List<Variable> binds() {
        return Terms.boundBy(steps());
    }

    @Override
    default boolean canFail() {
        return steps().stream().anyMatch(Step::canFail);
    }

    /** The other side of a join: not a value, but rows whose variables the join goes on to bind. */
    record Side(List<Step> steps) implements Query {
        @Override
        public Type type() {
            return Type.of(Shape.Basic.NONE);
        }

        @Override
        public Query withSteps(List<Step> other) {
            return new Side(other);
        }

        @Override
        public List<Term> perRow() {
            return List.of();
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Side(Terms.each(steps, step -> step.map(change)));
        }
    }

    /** A list with one element for each row, or a map with one entry: {@code select} is then a key and a value. */
    record Collect(List<Step> steps, Term select, Type type, Origin origin) implements Query {
        /** {@code origin} is where the selected value stands. */
        public Collect(List<Step> steps, Term select, Origin origin) {
            this(steps, select, Type.listOf(select.type()), origin);
        }

        /** The query that gives a list's elements: the list itself if it is one. */
        public static Collect over(Term list, String name) {
            if (list instanceof Collect query && query.type().isOwnList()) {
                return query;
            }
            Container container = ((Shape.ListOf) list.type().shape()).container();
            Variable element =
                    new Variable(name, list.type().element(), container == null ? null : container.element());
            return new Collect(List.of(new Step.Scan(element, list, Origin.NOWHERE)), new Ref(element), Origin.NOWHERE);
        }

        /** Whether its rows are computed only as they are asked for. */
        public boolean isLazy() {
            return type.isHeldIn(Container.Kind.STREAM, Container.Kind.ITERATOR);
        }

        /** A map rejects a repeated key. */
        @Override
        public boolean canFail() {
            return Query.super.canFail() || type.shape() instanceof Shape.MapOf;
        }

        @Override
        public Query withSteps(List<Step> other) {
            return new Collect(other, select, type, origin);
        }

        @Override
        public List<Term> perRow() {
            return List.of(select);
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Collect(Terms.each(steps, step -> step.map(change)), change.apply(select), type, origin);
        }
    }

    /** One value from all rows. {@code result} sees the aggregations' variables, and none of the rows'. */
    record Fold(List<Step> steps, List<Aggregation> aggregations, Term result, Origin origin) implements Query {
        /** The value of a single aggregation. */
        public Fold(List<Step> steps, Aggregation aggregation) {
            this(steps, List.of(aggregation), new Ref(aggregation.variable()), aggregation.origin());
        }

        /** Whether every row reaches every aggregate, and one that fails there fails the query. */
        public boolean takesAllRows() {
            return !aggregations.isEmpty()
                    && aggregations.stream().allMatch(each -> each.steps().isEmpty() && !each.defersFailure());
        }

        public boolean isDecidedByFirstRow() {
            return takesAllRows()
                    && aggregations.stream().allMatch(each -> each.aggregate().isDecidedByFirstRow());
        }

        @Override
        public Type type() {
            return result.type();
        }

        @Override
        public Query withSteps(List<Step> other) {
            return new Fold(other, aggregations, result, origin);
        }

        @Override
        public List<Term> perRow() {
            return aggregations.stream()
                    .flatMap(each -> each.children().stream())
                    .toList();
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Fold(
                    Terms.each(steps, step -> step.map(change)),
                    Terms.each(aggregations, aggregation -> aggregation.map(change)),
                    change.apply(result),
                    origin);
        }

        @Override
        public List<Variable> binds() {
            List<Variable> all = new ArrayList<>(Terms.boundBy(steps));
            all.addAll(Terms.boundBy(aggregations));
            return all;
        }

        @Override
        public boolean canFail() {
            return Query.super.canFail() || aggregations.stream().anyMatch(Aggregation::canFail);
        }
    }

    /** Starts {@code total} at {@code start}, and makes it {@code next} for each row. */
    record Reduce(List<Step> steps, Variable total, Term start, Term next) implements Query {
        @Override
        public Type type() {
            return total.type();
        }

        @Override
        public Query withSteps(List<Step> other) {
            return new Reduce(other, total, start, next);
        }

        @Override
        public List<Term> perRow() {
            return List.of(next);
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Reduce(
                    Terms.each(steps, step -> step.map(change)), total, change.apply(start), change.apply(next));
        }

        @Override
        public List<Variable> binds() {
            return Terms.concat(Terms.boundBy(steps), List.of(total));
        }
    }
}
