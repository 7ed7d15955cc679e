package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiTable;

@MochiTable
public record Part(
        long partKey,
        String name,
        String mfgr,
        String brand,
        String type,
        int size,
        String container,
        double retailPrice,
        String comment) {}
