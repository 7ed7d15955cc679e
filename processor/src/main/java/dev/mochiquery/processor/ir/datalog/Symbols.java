package dev.mochiquery.processor.ir.datalog;

import dev.mochiquery.processor.type.Type;

/**
 * The values of the columns that are joined to each other, which share one numbering.
 *
 * @param id tells apart two of one name and type
 */
public record Symbols(int id, String name, Type type) {}
