package dev.mochiquery.benchmarks.data;

public record Customer(long id, String name, int tier) {}
