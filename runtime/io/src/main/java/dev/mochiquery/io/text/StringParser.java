package dev.mochiquery.io.text;

import dev.mochiquery.io.Values;

/** Text stays as it is, padding and spellings of none included. */
final class StringParser implements TextParser {
    /** This many characters of one byte fit a long, beside their count. */
    private static final int MAX_SHARED_LENGTH = 7;

    private static final int SLOT_BITS = 7;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final long[] keys = new long[1 << SLOT_BITS];
    private final String[] recent = new String[1 << SLOT_BITS];

    @Override
    public void parse(char[] text, int offset, int length, Values into, int index) {
        into.set(
                index,
                length == 0 || length > MAX_SHARED_LENGTH
                        ? new String(text, offset, length)
                        : shared(text, offset, length));
    }

    /** Short text is mostly a code, such as a country, that many rows repeat. Making it is most of what it costs. */
    private String shared(char[] text, int offset, int length) {
        long key = length;
        int allBits = 0;
        for (int i = offset; i < offset + length; i++) {
            key = key << Byte.SIZE | text[i];
            allBits |= text[i];
        }
        if (allBits >> Byte.SIZE != 0) {
            return new String(text, offset, length);
        }
        int slot = (int) ((key * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
        if (keys[slot] != key) {
            keys[slot] = key;
            recent[slot] = new String(text, offset, length);
        }
        return recent[slot];
    }

    @Override
    public boolean parsePlain(char[] text, int offset, int length, Values into, int index) {
        parse(text, offset, length, into, index);
        return true;
    }
}
