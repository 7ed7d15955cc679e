package dev.mochiquery.benchmarks.tpch;

public record Customer(
        long custKey,
        String name,
        String address,
        long nationKey,
        String phone,
        double acctBal,
        String mktSegment,
        String comment) {}
