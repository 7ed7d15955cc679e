package dev.mochiquery.processor.emit;

/**
 * The limits that are written into generated code.
 *
 * @param maxBuffered the most events that the open windows of a stream may hold
 * @param maxRows the most facts of a relation whose rules invent values
 */
public record RowLimits(long maxBuffered, long maxRows) {}
