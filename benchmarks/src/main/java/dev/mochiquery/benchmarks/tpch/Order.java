package dev.mochiquery.benchmarks.tpch;

import java.time.LocalDate;

public record Order(
        long orderKey,
        long custKey,
        String orderStatus,
        double totalPrice,
        LocalDate orderDate,
        String orderPriority,
        String clerk,
        int shipPriority,
        String comment) {}
