package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiTable;

@MochiTable
public record Customer(
        long custKey,
        String name,
        String address,
        long nationKey,
        String phone,
        double acctBal,
        String mktSegment,
        String comment) {}
