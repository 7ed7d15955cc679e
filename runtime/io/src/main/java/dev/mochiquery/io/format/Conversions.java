package dev.mochiquery.io.format;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Which values of one type may stand for another: those that lose nothing by it, and need no guess such as a time zone. */
final class Conversions {
    private Conversions() {}

    /** Returns false if the number is not of that kind. Only a float or a double may round it. */
    static boolean putNumber(Kind kind, Values into, int index, BigDecimal value) {
        try {
            switch (kind) {
                case BYTE -> into.setLong(index, value.byteValueExact());
                case SHORT -> into.setLong(index, value.shortValueExact());
                case INT -> into.setLong(index, value.intValueExact());
                case LONG -> into.setLong(index, value.longValueExact());
                case DECIMAL -> into.set(index, value);
                case BIG_INTEGER -> into.set(index, new BigDecimal(value.toBigIntegerExact()));
                case STRING -> into.set(index, value.toPlainString());
                case FLOAT, DOUBLE -> {
                    into.setDouble(index, kind == Kind.FLOAT ? value.floatValue() : value.doubleValue());
                    return Double.isFinite(into.getDouble(index));
                }
                case BOOLEAN -> {
                    into.setBoolean(index, value.signum() != 0);
                    return value.signum() == 0 || value.compareTo(BigDecimal.ONE) == 0;
                }
                default -> {
                    return false;
                }
            }
            return true;
        } catch (ArithmeticException doesNotFit) {
            return false;
        }
    }

    /** Null if the value is not of that kind. */
    static @Nullable Object convert(Object value, Kind kind) {
        return switch (kind) {
            case STRING -> value instanceof byte[] bytes ? utf8(bytes) : value.toString();
            case BYTES -> value instanceof byte[] ? value : null;
            case UUID ->
                value instanceof byte[] bytes && bytes.length == Binary.UUID_SIZE
                        ? Binary.uuid(bytes, 0)
                        : value instanceof UUID ? value : null;
            case LOCAL_TIME -> value instanceof LocalTime ? value : null;
            case YEAR_MONTH -> value instanceof YearMonth ? value : null;
            case DURATION -> value instanceof Duration ? value : null;
            case LOCAL_DATE -> date(value);
            case LOCAL_DATE_TIME ->
                value instanceof LocalDate date ? date.atStartOfDay() : value instanceof LocalDateTime ? value : null;
            case INSTANT, OFFSET_DATE_TIME, ZONED_DATE_TIME -> moment(value, kind);
            default -> null;
        };
    }

    /** Spreadsheets and data frames store a date as its midnight. */
    private static @Nullable LocalDate date(Object value) {
        if (value instanceof LocalDateTime time && time.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            return time.toLocalDate();
        }
        return value instanceof LocalDate date ? date : null;
    }

    private static @Nullable Object moment(Object value, Kind kind) {
        if (value instanceof Instant instant) {
            return kind == Kind.INSTANT ? instant : moment(instant.atOffset(ZoneOffset.UTC), kind);
        } else if (value instanceof OffsetDateTime time) {
            return kind == Kind.OFFSET_DATE_TIME ? time : moment(time.toZonedDateTime(), kind);
        } else if (value instanceof ZonedDateTime time) {
            return kind == Kind.ZONED_DATE_TIME
                    ? time
                    : kind == Kind.INSTANT ? time.toInstant() : time.toOffsetDateTime();
        }
        return null;
    }

    /** Older writers do not mark their strings as such. */
    private static @Nullable String utf8(byte[] bytes) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notText) {
            return null;
        }
    }
}
