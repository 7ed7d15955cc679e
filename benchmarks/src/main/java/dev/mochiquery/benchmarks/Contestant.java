package dev.mochiquery.benchmarks;

import java.lang.reflect.Method;

/** A benchmark method of a {@code Workload}, whose documentation explains the names. */
record Contestant(String name) {
    static final Contestant MOCHI = new Contestant("mochi");
    static final Contestant STREAMS = new Contestant("streams");
    static final Contestant MOCHI_PARALLEL = new Contestant("mochiParallel");
    static final Contestant STREAMS_PARALLEL = new Contestant("streamsParallel");
    static final Contestant TABLE = new Contestant("mochiTable");
    static final Contestant TABLE_TO_TABLE = new Contestant("mochiTableToTable");

    Method methodOf(Object workload) throws NoSuchMethodException {
        return workload.getClass().getMethod(name);
    }

    boolean isTuned() {
        return name.startsWith("tuned");
    }

    boolean isParallel() {
        return name.endsWith("Parallel");
    }

    Contestant inParallel() {
        return new Contestant(name + "Parallel");
    }

    boolean readsTables() {
        return name.startsWith(TABLE.name);
    }

    boolean isPeer() {
        return !isTuned() && !isParallel() && !readsTables() && !equals(MOCHI);
    }

    boolean keepsOrder() {
        return !name.endsWith("Unordered");
    }
}
