package dev.mochiquery.benchmarks.streams;

/** An event, with its time in epoch milliseconds. */
public record Payment(long at, int shop, long account, long amount) {}
