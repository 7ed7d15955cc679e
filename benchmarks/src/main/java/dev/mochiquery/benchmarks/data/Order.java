package dev.mochiquery.benchmarks.data;

import dev.mochiquery.MochiTable;

@MochiTable
public record Order(long id, long customerId, long amount) {}
