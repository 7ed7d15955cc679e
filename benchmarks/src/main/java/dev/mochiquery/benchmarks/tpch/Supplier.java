package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiTable;

@MochiTable
public record Supplier(
        long suppKey, String name, String address, long nationKey, String phone, double acctBal, String comment) {}
