package dev.mochiquery.io.format;

/** What no file may exceed, so that a damaged one is refused before it fills the memory or the stack. */
public final class Limits {
    /** The characters or bytes of one field. */
    public static final int FIELD_SIZE = 16 << 20;

    /** Lists, maps and records inside each other. */
    public static final int DEPTH = 1_000;

    /** The digits of one number, and how far its exponent may move them. */
    public static final int DIGITS = 10_000;

    /** What a message says of a value that is over each of them. */
    public static final String TOO_LONG = "a value is longer than the limit of " + (FIELD_SIZE >> 20) + " MB";

    public static final String TOO_DEEP = "values are nested deeper than the limit of " + DEPTH;
    public static final String TOO_MANY_DIGITS = "a number has more digits than the limit of " + DIGITS;

    private Limits() {}
}
