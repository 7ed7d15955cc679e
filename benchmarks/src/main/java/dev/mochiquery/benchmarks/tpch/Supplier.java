package dev.mochiquery.benchmarks.tpch;

public record Supplier(
        long suppKey, String name, String address, long nationKey, String phone, double acctBal, String comment) {}
