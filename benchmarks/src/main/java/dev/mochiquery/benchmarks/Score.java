package dev.mochiquery.benchmarks;

/** What one call of a contestant costs, on average. */
record Score(Contestant contestant, double nanos, double bytes) {}
