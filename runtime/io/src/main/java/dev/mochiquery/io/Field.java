package dev.mochiquery.io;

/**
 * A field of a record, which for a file's rows is a column.
 *
 * @param name as Java or the query has it
 * @param type its type
 */
public record Field(String name, DataType type) {}
