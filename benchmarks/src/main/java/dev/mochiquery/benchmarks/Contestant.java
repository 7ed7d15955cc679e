package dev.mochiquery.benchmarks;

/** A benchmark method of a {@code Workload}, whose documentation explains the names. */
record Contestant(String name) {
    static final Contestant MOCHI = new Contestant("mochi");
    static final Contestant STREAMS = new Contestant("streams");

    boolean isTuned() {
        return name.startsWith("tuned");
    }

    boolean isPeer() {
        return !isTuned() && !equals(MOCHI);
    }

    boolean keepsOrder() {
        return !name.endsWith("Unordered");
    }
}
