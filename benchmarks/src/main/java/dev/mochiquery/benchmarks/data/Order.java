package dev.mochiquery.benchmarks.data;

public record Order(long id, long customerId, long amount) {}
