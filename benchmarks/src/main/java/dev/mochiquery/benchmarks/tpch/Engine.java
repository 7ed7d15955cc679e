package dev.mochiquery.benchmarks.tpch;

import java.util.List;

/** Answers the queries from data that it holds. */
public interface Engine {
    /** A layout that has no parallel queries always runs on one thread. */
    List<? extends Record> run(Query query, boolean inParallel);
}
