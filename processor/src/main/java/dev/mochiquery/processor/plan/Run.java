package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A stream that a query makes, as one operator, once for each subscription.
 *
 * @param source the stream that drives it, if any does
 * @param events stands for the source in the query's {@link Events}
 * @param query a list if {@code givesRows}, and else the stream's one value
 * @param parallel if present, the query runs once for each event, and so many at a time
 */
public record Run(
        @Nullable Term source,
        Variable events,
        Term query,
        boolean givesRows,
        Step.@Nullable Parallel parallel,
        Type type)
        implements Term {
    /** Whether any query in the node runs for several events at a time. */
    public static boolean isParallelIn(Node node) {
        return Terms.any(node, inner -> inner instanceof Run run && run.parallel() != null);
    }

    /** Whether the query only hands on each event. */
    public boolean passesOn() {
        return query instanceof Query.Collect rows
                && givesRows
                && rows.steps().size() == 1
                && Events.drive(rows)
                && Terms.bare(rows.select()) instanceof Term.Ref ref
                && rows.binds().contains(ref.variable());
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Run(
                source == null ? null : change.apply(source),
                events,
                change.apply(query),
                givesRows,
                parallel == null ? null : parallel.map(change),
                type);
    }

    @Override
    public List<Variable> binds() {
        return List.of(events);
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
