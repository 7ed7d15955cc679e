package dev.mochiquery.benchmarks.tpch;

public record Nation(long nationKey, String name, long regionKey, String comment) {}
