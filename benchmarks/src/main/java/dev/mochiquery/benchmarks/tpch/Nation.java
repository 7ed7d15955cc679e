package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiTable;

@MochiTable
public record Nation(long nationKey, String name, long regionKey, String comment) {}
