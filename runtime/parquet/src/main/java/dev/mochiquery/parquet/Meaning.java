package dev.mochiquery.parquet;

import dev.mochiquery.io.Kind;
import java.util.EnumSet;
import java.util.Set;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.EnumLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntervalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.JsonLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.StringLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;

/** What the numbers or bytes in one of a file's columns stand for. */
enum Meaning {
    BOOLEAN,
    SIGNED,
    UNSIGNED,
    FLOATING,
    DECIMAL,
    DATE,
    TIME,
    DATE_TIME,
    INSTANT,
    /** A timestamp as Impala, Hive and Spark write it, which does not say whether it is in UTC. */
    INT96,
    INTERVAL,
    UUID,
    TEXT,
    BYTES;

    private static final Set<Kind> NUMBERS = EnumSet.of(
            Kind.BYTE, Kind.SHORT, Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE, Kind.DECIMAL, Kind.BIG_INTEGER);
    private static final Set<Kind> TIMES =
            EnumSet.of(Kind.LOCAL_DATE, Kind.LOCAL_TIME, Kind.LOCAL_DATE_TIME, Kind.INSTANT);

    static Meaning of(PrimitiveType type, Kind wanted) {
        LogicalTypeAnnotation logical = type.getLogicalTypeAnnotation();
        if (logical instanceof IntLogicalTypeAnnotation integer) {
            return integer.isSigned() ? SIGNED : UNSIGNED;
        } else if (logical instanceof TimestampLogicalTypeAnnotation timestamp) {
            return timestamp.isAdjustedToUTC() ? INSTANT : DATE_TIME;
        } else if (logical instanceof DecimalLogicalTypeAnnotation) {
            return DECIMAL;
        } else if (logical instanceof DateLogicalTypeAnnotation) {
            return DATE;
        } else if (logical instanceof TimeLogicalTypeAnnotation) {
            return TIME;
        } else if (logical instanceof IntervalLogicalTypeAnnotation) {
            return INTERVAL;
        } else if (logical instanceof UUIDLogicalTypeAnnotation) {
            return UUID;
        } else if (logical instanceof Float16LogicalTypeAnnotation) {
            return FLOATING;
        } else if (logical instanceof StringLogicalTypeAnnotation
                || logical instanceof EnumLogicalTypeAnnotation
                || logical instanceof JsonLogicalTypeAnnotation) {
            return TEXT;
        }
        return switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> BOOLEAN;
            case INT32, INT64 -> SIGNED;
            case FLOAT, DOUBLE -> FLOATING;
            case INT96 -> INT96;
            // Older writers do not mark their strings as such.
            case BINARY, FIXED_LEN_BYTE_ARRAY -> logical == null && wanted != Kind.BYTES ? TEXT : BYTES;
        };
    }

    /** Whether values that the file's statistics put in order are still in order once they are of that kind. */
    boolean keepsOrderAs(Kind wanted) {
        return switch (this) {
            case BOOLEAN -> wanted == Kind.BOOLEAN;
            case SIGNED, UNSIGNED, FLOATING, DECIMAL -> NUMBERS.contains(wanted);
            case DATE, TIME, DATE_TIME, INSTANT -> TIMES.contains(wanted);
            case INT96, INTERVAL, UUID, TEXT, BYTES -> false;
        };
    }
}
