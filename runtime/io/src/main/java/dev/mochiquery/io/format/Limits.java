package dev.mochiquery.io.format;

/** What no file may exceed, so that a damaged one is refused before it fills the memory or the stack. */
public final class Limits {
    /** The characters or bytes of one field. */
    public static final int FIELD_SIZE = 16 << 20;

    /** Lists, maps and records inside each other. */
    public static final int DEPTH = 1_000;

    /** The digits of one number, and how far its exponent may move them. */
    public static final int DIGITS = 10_000;

    private Limits() {}
}
