package dev.mochiquery.parquet;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Binary;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Epochs;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;

/** Hands the stored values of one column to its {@link Column}, as what they stand for. */
final class Decoder {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;

    private final Column column;
    private final Meaning meaning;
    private final int scale;
    private final Epochs unit;

    Decoder(PrimitiveType type, Column column) {
        this.column = column;
        meaning = Meaning.of(type, column.type().kind());
        LogicalTypeAnnotation logical = type.getLogicalTypeAnnotation();
        scale = logical instanceof DecimalLogicalTypeAnnotation decimal ? decimal.getScale() : 0;
        unit = switch (unitOf(logical)) {
            case MILLIS -> Epochs.MILLISECONDS;
            case MICROS -> Epochs.MICROSECONDS;
            case NANOS -> Epochs.NANOSECONDS;
        };
    }

    private static TimeUnit unitOf(LogicalTypeAnnotation logical) {
        if (logical instanceof TimeLogicalTypeAnnotation time) {
            return time.getUnit();
        }
        return logical instanceof TimestampLogicalTypeAnnotation timestamp ? timestamp.getUnit() : TimeUnit.NANOS;
    }

    Meaning meaning() {
        return meaning;
    }

    /** For a value that the library has boxed, as it does those of statistics. */
    void putBoxed(Values into, int index, Object value) {
        if (value instanceof Integer number) {
            putInt(into, index, number);
        } else if (value instanceof Long number) {
            putLong(into, index, number);
        } else if (value instanceof Float number) {
            column.putFloat(into, index, number);
        } else if (value instanceof Double number) {
            column.putDouble(into, index, number);
        } else if (value instanceof Boolean truth) {
            column.putBoolean(into, index, truth);
        } else {
            putBinary(into, index, (org.apache.parquet.io.api.Binary) value);
        }
    }

    void putInt(Values into, int index, int value) {
        putLong(into, index, meaning == Meaning.UNSIGNED ? Integer.toUnsignedLong(value) : value);
    }

    void putLong(Values into, int index, long value) {
        switch (meaning) {
            case DECIMAL -> column.putDecimal(into, index, BigDecimal.valueOf(value, scale));
            case DATE -> column.putObject(into, index, LocalDate.ofEpochDay(value));
            case TIME -> column.putObject(into, index, unit.time(value, column.path()));
            case DATE_TIME -> column.putObject(into, index, unit.dateTime(value, column.path()));
            case INSTANT -> column.putObject(into, index, unit.instant(value, column.path()));
            case UNSIGNED -> column.putUnsigned(into, index, value);
            default -> column.putLong(into, index, value);
        }
    }

    void putBinary(Values into, int index, org.apache.parquet.io.api.Binary value) {
        ByteBuffer stored = value.toByteBuffer();
        byte[] bytes = stored.array();
        int start = stored.arrayOffset() + stored.position();
        int length = stored.remaining();
        String path = column.path();
        switch (meaning) {
            case TEXT -> column.putText(into, index, Binary.text(bytes, start, length, path));
            case DECIMAL -> column.putDecimal(into, index, Binary.decimal(bytes, start, length, scale, path));
            case UUID -> column.putObject(into, index, Binary.uuid(bytes, start));
            case FLOATING ->
                column.putFloat(into, index, half(stored.order(LITTLE_ENDIAN).getShort()));
            case INT96 -> column.putObject(into, index, timestamp(stored.order(LITTLE_ENDIAN)));
            case INTERVAL -> column.putObject(into, index, Binary.interval(bytes, start, path));
            default -> column.putObject(into, index, Binary.copy(bytes, start, length, path));
        }
    }

    /** Java has {@code Float.float16ToFloat} only from version 20. */
    private static float half(short bits) {
        int exponent = (bits >> 10) & 0x1F;
        int fraction = bits & 0x3FF;
        float size = switch (exponent) {
            case 0 -> Math.scalb((float) fraction, -24);
            case 0x1F -> fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
            default -> Math.scalb((float) (0x400 | fraction), exponent - 25);
        };
        return bits < 0 ? -size : size;
    }

    private Object timestamp(ByteBuffer bytes) {
        long nanosOfDay = bytes.getLong();
        LocalDateTime time = LocalDate.ofEpochDay(bytes.getInt() - JULIAN_DAY_OF_1970)
                .atStartOfDay()
                .plusNanos(nanosOfDay);
        Kind wanted = column.type().kind();
        return wanted == Kind.LOCAL_DATE_TIME || wanted == Kind.LOCAL_DATE ? time : time.toInstant(ZoneOffset.UTC);
    }
}
