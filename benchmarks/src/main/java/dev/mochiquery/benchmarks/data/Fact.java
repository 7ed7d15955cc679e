package dev.mochiquery.benchmarks.data;

import dev.mochiquery.MochiTable;

/** The row of every workload but the join: 56 bytes with compressed references. */
@MochiTable
public record Fact(int id, long k, long amount, double score, String category, long account, int bucket) {}
