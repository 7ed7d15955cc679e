package dev.mochiquery.io.format;

/**
 * How many digits a column has, in a format that must say so before its first row.
 *
 * @param precision all digits of a decimal. It is 18, or 38, or more if that is not enough
 * @param scale those after the point. For a time it is 6 or 9
 */
public record Digits(int precision, int scale) {
    /** Any number of this many digits fits a long. */
    public static final int IN_LONG = 18;
}
