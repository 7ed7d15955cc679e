package dev.mochiquery.runtime;

import java.util.Arrays;

/** The arrays in which a query holds rows, one for each value that it needs later. */
public final class Columns {
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 8;

    private Columns() {}

    /** The length that a full array grows to. */
    public static int grown(int length) {
        if (length >= MAX_LENGTH) {
            throw new OutOfMemoryError("a query holds at most " + MAX_LENGTH + " rows at a time");
        }
        return (int) Math.min(MAX_LENGTH, Math.max(16, length * (length < 1024 ? 4L : 2L)));
    }

    /** How many distinct keys to make room for at first, among this many rows. */
    public static int keysAmong(int rows) {
        return rows <= 16 ? rows : Math.max(16, Math.min(rows / 4, 256));
    }

    /** An array of a generic type, which {@code new} cannot make. Pass only the length. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The caller's own array type is exactly what is wanted back.
    public static <T> T[] create(int length, T... empty) {
        return Arrays.copyOf(empty, length);
    }
}
