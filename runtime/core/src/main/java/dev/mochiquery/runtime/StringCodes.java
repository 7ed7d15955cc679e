package dev.mochiquery.runtime;

/** Abbreviates strings to longs that sort as they do: the first few characters after the prefix that all share. */
final class StringCodes {
    /** Bits for a character plus one, so that zero can stand for the end of a string. */
    private static final int NARROW = 9;

    private static final int WIDE = 17;

    private StringCodes() {}

    static void fill(long[] codes, Object[] strings, int[] rows, int from, int to, boolean descending) {
        int start = commonPrefix(strings, rows, from, to);
        long flip = descending ? -1 : 0;
        if (!fill(codes, strings, rows, from, to, start, NARROW, flip)) {
            fill(codes, strings, rows, from, to, start, WIDE, flip);
        }
    }

    /** Returns false if a character needs more bits. */
    private static boolean fill(
            long[] codes, Object[] strings, int[] rows, int from, int to, int start, int bits, long flip) {
        int characters = (Long.SIZE - 1) / bits;
        for (int i = from; i < to; i++) {
            String string = (String) strings[rows[i]];
            int count = Math.min(characters, string.length() - start);
            long code = 0;
            int seen = 0;
            for (int c = 0; c < count; c++) {
                int digit = string.charAt(start + c) + 1;
                seen |= digit;
                code = (code << bits) | digit;
            }
            if (seen >>> bits != 0) {
                return false;
            }
            codes[rows[i]] = (code << (bits * (characters - count))) ^ flip;
        }
        return true;
    }

    private static int commonPrefix(Object[] strings, int[] rows, int from, int to) {
        String first = (String) strings[rows[from]];
        int length = first.length();
        for (int i = from + 1; i < to && length > 0; i++) {
            String other = (String) strings[rows[i]];
            int limit = Math.min(length, other.length());
            length = 0;
            while (length < limit && first.charAt(length) == other.charAt(length)) {
                length++;
            }
        }
        return length;
    }
}
