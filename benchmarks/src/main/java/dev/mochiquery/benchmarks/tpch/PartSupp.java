package dev.mochiquery.benchmarks.tpch;

public record PartSupp(long partKey, long suppKey, int availQty, double supplyCost, String comment) {}
