package dev.mochiquery.benchmarks.scaling;

import java.util.List;

/** One of the {@link ScalingQueries}. */
public enum Operation {
    HASH_JOIN("hash join"),
    THREE_WAY_JOIN("three-way join"),
    GROUP_BY("group by"),
    SORT("sort"),
    TOP_K("top-k"),
    DISTINCT("distinct"),
    CORRELATED_EXISTS("correlated exists"),
    CORRELATED_AGGREGATE("correlated aggregate"),
    RANGE_JOIN("range join"),
    BAND_JOIN("band join"),
    AS_OF("as-of look-up");

    private static final ScalingQueries QUERIES = new ScalingQueriesImpl();

    public final String title;

    Operation(String title) {
        this.title = title;
    }

    public List<?> run(Ledger ledger) {
        return switch (this) {
            case HASH_JOIN -> QUERIES.hashJoin(ledger.transfers(), ledger.accounts());
            case THREE_WAY_JOIN -> QUERIES.threeWayJoin(ledger.transfers(), ledger.accounts());
            case GROUP_BY -> QUERIES.groupBy(ledger.transfers());
            case SORT -> QUERIES.sort(ledger.transfers());
            case TOP_K -> QUERIES.topK(ledger.transfers());
            case DISTINCT -> QUERIES.distinct(ledger.transfers());
            case CORRELATED_EXISTS -> QUERIES.correlatedExists(ledger.transfers());
            case CORRELATED_AGGREGATE -> QUERIES.correlatedAggregate(ledger.transfers());
            case RANGE_JOIN -> QUERIES.rangeJoin(ledger.transfers(), ledger.accounts());
            case BAND_JOIN -> QUERIES.bandJoin(ledger.transfers(), ledger.accounts());
            case AS_OF -> QUERIES.asOf(ledger.transfers());
        };
    }
}
