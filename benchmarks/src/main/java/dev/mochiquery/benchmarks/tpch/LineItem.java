package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiTable;
import java.time.LocalDate;

@MochiTable
public record LineItem(
        long orderKey,
        long partKey,
        long suppKey,
        int lineNumber,
        double quantity,
        double extendedPrice,
        double discount,
        double tax,
        String returnFlag,
        String lineStatus,
        LocalDate shipDate,
        LocalDate commitDate,
        LocalDate receiptDate,
        String shipInstruct,
        String shipMode,
        String comment) {}
