package dev.mochiquery.benchmarks.tpch;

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
