package dev.mochiquery.processor.check;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the aggregates inside a query need to know about it while it is being checked. */
final class QueryState {
    /** The variables that have a value for each of the query's current rows. */
    final Set<Variable> rowVariables = new HashSet<>();

    /** The aggregates over all of the rows, which make the query one value. */
    final List<Aggregation> aggregations = new ArrayList<>();

    @Nullable
    Grouping grouping;

    boolean isInSelect;

    /** Whether some row is sure to reach the select. */
    boolean hasRows;

    /** Takes the analytic functions of the current clause, if that may have any. */
    @Nullable
    Analytics analytics;

    boolean isInAnalytic;
}
