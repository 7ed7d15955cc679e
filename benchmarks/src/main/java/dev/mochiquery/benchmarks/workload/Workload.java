package dev.mochiquery.benchmarks.workload;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * One piece of work, with a {@code Benchmark} method for each contestant. The method's name gives its part:
 *
 * <ul>
 *   <li>{@code mochi} calls the generated query.
 *   <li>{@code mochiTable} calls the same text on columnar tables, which declare no index and are built beforehand.
 *       {@code mochiTableToTable} also returns a table.
 *   <li>{@code tuned*} is code that a perfect query compiler could emit: it knows the types and the query, but nothing
 *       about the data that it does not check at run time.
 *   <li>{@code *Parallel} uses every core, and is compared only in a table of its own.
 *   <li>Any other is a peer, and {@code streams} is the one that all results are compared with.
 *   <li>{@code *Unordered} may give its rows in any order.
 * </ul>
 */
@State(Scope.Benchmark)
public abstract class Workload {
    /** The rows that a tuned contestant handles in one go: enough for cache misses to overlap. */
    static final int BATCH = 1024;

    /** The harness gives each size; the default serves a run under JMH's own main class. */
    @Param("1000000")
    public int rows;

    /** Builds the input. */
    public abstract void load(int rows);

    /** Copies the loaded input into tables. */
    public abstract void loadTables();

    /** Ends with a full collection, so that the input is old and compact in every fork. */
    @Setup
    public void setUp(BenchmarkParams params) {
        load(rows);
        // No other contestant shares its heap with tables that it does not read.
        if (params.getBenchmark().contains(".mochiTable")) {
            loadTables();
        }
        System.gc();
    }
}
