package dev.mochiquery.benchmarks.tpch;

/** The order in which a query names its tables. */
public enum JoinOrder {
    WRITTEN,
    REVERSED;

    TpchQueries queries() {
        return this == WRITTEN ? new TpchQueriesImpl() : new ReversedQueriesImpl();
    }
}
