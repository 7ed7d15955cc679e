package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What an {@link Index} holds for each key. */
public sealed interface IndexLayout extends Node {
    @Override
    IndexLayout map(UnaryOperator<Term> change);

    /** As a plan shows it. */
    String joinMethod();

    /**
     * The key's rows, in their order.
     *
     * @param merges whether both sides are sorted by the key, so that nothing need be hashed
     * @param uniqueIn the parameter whose hint says that no key repeats, if any
     */
    record Chains(boolean merges, @Nullable String uniqueIn) implements IndexLayout {
        public static final Chains PLAIN = new Chains(false, null);

        @Override
        public IndexLayout map(UnaryOperator<Term> change) {
            return this;
        }

        @Override
        public String joinMethod() {
            return merges ? "merge" : "hash";
        }
    }

    /**
     * The key's rows, sorted by the first column. A second column only ever has one bound, which it is sorted towards.
     *
     * @param isExact whether a probe relies on the rows being sorted, however few they are
     */
    record Ranges(List<Column> columns, Order order, boolean isExact) implements IndexLayout {
        /** The same rows for a probe that relies on their being sorted in this direction. */
        public Ranges sorted(boolean descending) {
            List<Column> directed = new ArrayList<>(columns);
            directed.set(0, new Column(columns.get(0).value(), descending));
            return new Ranges(directed, Order.SORTED, true);
        }

        /** Whether the term is the first column. If any column fails for a row, the rows are not sorted at all. */
        public boolean isSortedBy(Term key) {
            return !Terms.canFail(this)
                    && Terms.identity(key).equals(Terms.identity(columns.get(0).value()));
        }

        @Override
        public IndexLayout map(UnaryOperator<Term> change) {
            return new Ranges(
                    Terms.each(columns, column -> new Column(change.apply(column.value()), column.descending())),
                    order,
                    isExact);
        }

        @Override
        public String joinMethod() {
            return "range";
        }
    }

    record Column(Term value, boolean descending) {}

    /** In which order a probe gets its matches. */
    enum Order {
        INPUT,
        INPUT_REVERSED,
        SORTED,
        REVERSED;

        public boolean isBackwards() {
            return this == INPUT_REVERSED || this == REVERSED;
        }
    }

    /** The key's rows of a table, in their order. The key is this column, and the runtime builds the index. */
    record OfColumn(TableColumn column, boolean inParallel) implements IndexLayout {
        @Override
        public IndexLayout map(UnaryOperator<Term> change) {
            return this;
        }

        @Override
        public String joinMethod() {
            return "hash";
        }
    }

    /** Aggregates of the key's rows, and none of the rows. */
    record Totals(List<Aggregation> aggregations) implements IndexLayout {
        @Override
        public IndexLayout map(UnaryOperator<Term> change) {
            return new Totals(Terms.each(aggregations, each -> each.map(change)));
        }

        @Override
        public List<Variable> binds() {
            return Terms.boundBy(aggregations);
        }

        @Override
        public String joinMethod() {
            return "hash";
        }
    }
}
