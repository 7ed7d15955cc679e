package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiTable;

@MochiTable
public record PartSupp(long partKey, long suppKey, int availQty, double supplyCost, String comment) {}
