package dev.mochiquery.processor.code;

/** A cheaper form in which a table holds a value. Code that can work on it never makes the object. */
public sealed interface Encoding {
    /** What the runtime's {@code Dates.code} gives for the date. */
    record Date(Code code) implements Encoding {}

    /**
     * A decimal's digits and scale. If the digits are the runtime's {@code Scaled.WIDE}, only the object will do.
     *
     * @param isStored false for a literal or an int, which could be had in this form but gains nothing by itself
     */
    record Scaled(Code digits, Code scale, boolean isStored) implements Encoding {}
}
