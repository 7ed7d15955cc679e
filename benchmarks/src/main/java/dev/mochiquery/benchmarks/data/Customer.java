package dev.mochiquery.benchmarks.data;

import dev.mochiquery.MochiTable;

@MochiTable
public record Customer(long id, String name, int tier) {}
