package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiTable;
import java.time.LocalDate;

@MochiTable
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
