package dev.mochiquery.io.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mochiquery.io.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Arrays;
import java.util.UUID;

/** Values as binary formats hold them in bytes. What cannot be kept exactly is a {@link BadRow} about {@code column}. */
public final class Binary {
    public static final int UUID_SIZE = 16;
    public static final int INTERVAL_SIZE = 12;

    private static final char REPLACEMENT = '\uFFFD';

    private Binary() {}

    /** The size of one field, if it is within the limit. */
    public static int checkedSize(long size, String column) {
        if (size > Limits.FIELD_SIZE) {
            throw new BadRow(column, Limits.TOO_LONG + ": it has " + size + " bytes");
        }
        return (int) size;
    }

    public static byte[] copy(byte[] bytes, int offset, int length, String column) {
        return Arrays.copyOfRange(bytes, offset, offset + checkedSize(length, column));
    }

    public static String text(byte[] bytes, int offset, int length, String column) {
        String text = new String(bytes, offset, checkedSize(length, column), UTF_8);
        // The strict decoder is much slower, and only text in which something may have been replaced needs it.
        if (text.indexOf(REPLACEMENT) >= 0
                && Conversions.convert(copy(bytes, offset, length, column), Kind.STRING) == null) {
            throw new BadRow(column, BadRow.quoted(text) + " is not valid UTF-8");
        }
        return text;
    }

    public static byte[] utf8(String text, String column) {
        byte[] bytes = text.getBytes(UTF_8);
        checkedSize(bytes.length, column);
        requireWholeCharacters(text, column);
        return bytes;
    }

    public static void requireWholeCharacters(String text, String column) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i)) && Character.isBmpCodePoint(text.codePointAt(i++))) {
                throw new BadRow(column, "the text has half of a surrogate pair, which UTF-8 cannot hold");
            }
        }
    }

    /** From digits in two's complement, most significant byte first. */
    public static BigDecimal decimal(byte[] bytes, int offset, int length, int scale, String column) {
        if (length == 0 || length > Limits.DIGITS) {
            throw new BadRow(column, "a decimal cannot have " + length + " bytes");
        } else if (length > Long.BYTES) {
            return new BigDecimal(new BigInteger(bytes, offset, length), scale);
        }
        long digits = bytes[offset];
        for (int i = 1; i < length; i++) {
            digits = digits << Byte.SIZE | Byte.toUnsignedInt(bytes[offset + i]);
        }
        return BigDecimal.valueOf(digits, scale);
    }

    /** From counts of months, days and milliseconds, each of 32 bits without a sign, least significant byte first. */
    public static Duration interval(byte[] bytes, int offset, String column) {
        ByteBuffer counts = ByteBuffer.wrap(bytes, offset, INTERVAL_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        if (counts.getInt() != 0) {
            throw new BadRow(column, "an interval that counts months has no fixed length");
        }
        return Duration.ofDays(Integer.toUnsignedLong(counts.getInt()))
                .plusMillis(Integer.toUnsignedLong(counts.getInt()));
    }

    public static UUID uuid(byte[] bytes, int offset) {
        ByteBuffer halves = ByteBuffer.wrap(bytes, offset, UUID_SIZE);
        return new UUID(halves.getLong(), halves.getLong());
    }

    public static byte[] bytesOf(UUID uuid) {
        return ByteBuffer.allocate(UUID_SIZE)
                .putLong(uuid.getMostSignificantBits())
                .putLong(uuid.getLeastSignificantBits())
                .array();
    }
}
