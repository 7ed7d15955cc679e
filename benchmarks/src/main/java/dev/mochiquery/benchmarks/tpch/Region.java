package dev.mochiquery.benchmarks.tpch;

public record Region(long regionKey, String name, String comment) {}
