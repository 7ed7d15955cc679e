package dev.mochiquery.spark;

import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.array_contains;
import static org.apache.spark.sql.functions.array_position;
import static org.apache.spark.sql.functions.array_sort;
import static org.apache.spark.sql.functions.call_function;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.filter;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.pmod;
import static org.apache.spark.sql.functions.sequence;
import static org.apache.spark.sql.functions.signum;
import static org.apache.spark.sql.functions.spark_partition_id;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.transform;
import static org.apache.spark.sql.functions.when;

import dev.mochiquery.runtime.Checks;
import dev.mochiquery.runtime.Millis;
import dev.mochiquery.runtime.MochiQueryException;
import dev.mochiquery.runtime.Samples;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Spark columns that mean what the query language says, whatever Spark's settings are. */
public final class Columns {
    /** Generated code that runs on the executors. */
    @FunctionalInterface
    public interface Function<I, O> extends Serializable {
        @Nullable
        O apply(I input);
    }

    private Columns() {}

    public static Column literal(@Nullable Object value, Encoder<?> encoder) {
        return lit(held(value)).cast(Encodings.typeOf(encoder));
    }

    /** For a comparison by order, which a value between two of Spark's can be rounded for. */
    public static Column bound(@Nullable Object value, Encoder<?> encoder, boolean roundsUp) {
        return literal(value == null ? null : Exact.nearest(value, roundsUp), encoder);
    }

    /** No row equals a value that no column can hold. */
    public static Column isEqual(@Nullable Object value, Encoder<?> encoder, Column column) {
        return value == null || Exact.isHeld(value) ? column.eqNullSafe(literal(value, encoder)) : lit(false);
    }

    /** Each condition may be null for false. */
    public static Column all(Column... conditions) {
        return Stream.of(conditions).reduce(Column::and).orElseGet(() -> lit(true));
    }

    public static Column any(Column... conditions) {
        return Stream.of(conditions).reduce(Column::or).orElseGet(() -> lit(false));
    }

    /** A nested record's component of a primitive type. It is null only where the record is. */
    public static Column primitive(Column record, String name, String type) {
        return when(record.isNotNull(), Misfits.notNull(record.getField(name), name, type));
    }

    private static @Nullable Object held(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value == null
                ? null
                : Conversion.of(value.getClass())
                        .map(each -> each.toSpark(value))
                        .orElse(value);
    }

    /** The same values, in just the type that an encoder has. */
    public static Column typed(Column value, Encoder<?> encoder) {
        return value.cast(Encodings.typeOf(encoder));
    }

    /** Java code as a column. */
    public static <I, O> Column call(
            String name, Function<I, O> code, Encoder<I> input, Encoder<O> output, Column argument) {
        return Encodings.call(
                new JavaFunction(name, code, input, output), typed(argument, input), Encodings.typeOf(output));
    }

    /** Throws for a row that needs its value, and not before. */
    public static <T> Column failing(RuntimeException failure, Encoder<T> encoder) {
        Function<Boolean, T> thrower = unused -> {
            throw failure;
        };
        return call("fail", thrower, Encoders.BOOLEAN(), encoder, lit(true));
    }

    public static Column required(Column value, Encoder<?> encoder, String site) {
        return coalesce(value, failing(Checks.none(site), encoder));
    }

    /** {@code failed} says that a row could not be added to the aggregate. */
    public static Column unless(Column failed, Column value, Encoder<?> encoder, String site) {
        MochiQueryException failure =
                new MochiQueryException(site, "a row's value overflows, or cannot be computed", null);
        return when(failed, failing(failure, encoder)).otherwise(value);
    }

    /** The one row's value. */
    public static Column only(Column value, Column count, boolean mayHaveNoRow, Encoder<?> encoder, String site) {
        Column several = when(count.gt(1), failing(Checks.severalRows(site), encoder));
        return (mayHaveNoRow
                        ? several
                        : several.when(coalesce(count, lit(0)).equalTo(0), failing(Checks.noRow(site), encoder)))
                .otherwise(value);
    }

    public static Column isIn(Column value, List<?> candidates) {
        Object[] present = candidates.stream()
                .filter(each -> each != null && Exact.isHeld(each))
                .map(Columns::held)
                .toArray();
        Column found = present.length == 0 ? lit(false) : value.isin(present);
        return candidates.stream().anyMatch(Objects::isNull) ? found.or(value.isNull()) : found;
    }

    /** Truncates as Java does. It is null where that might throw: for a divisor of 0 or -1. */
    public static Column quotient(Column dividend, Column divisor) {
        return call_function("div", dividend, when(divisor.notEqual(0).and(divisor.notEqual(-1)), divisor));
    }

    /** Spark holds an enum by name, and the language orders it by declaration. */
    public static Column ordinal(Column name, Class<? extends Enum<?>> type) {
        return array_position(
                array(Stream.of(type.getEnumConstants())
                        .map(each -> lit(each.name()))
                        .toArray(Column[]::new)),
                name);
    }

    /** A filter that can fail. Spark would otherwise move it ahead of a join, to rows that the query never tests. */
    public static Column inPlace(Column condition) {
        return when(spark_partition_id().geq(0), condition);
    }

    /** The same for a part of a join's condition, which stays behind the parts before it. */
    public static Column after(Column earlier, Column condition) {
        return array_contains(array(when(earlier, condition)), true);
    }

    /** Orders as the decimal in a text does: by the digits that a column holds, and then by the rest. */
    public static Column decimalOrder(Column text) {
        Function<String, Tuple2<BigDecimal, String>> split =
                digits -> digits.isEmpty() ? null : Exact.split(new BigDecimal(digits));
        return call(
                "decimalOrder",
                split,
                Encoders.STRING(),
                Encoders.tuple(Encoders.DECIMAL(), Encoders.STRING()),
                coalesce(text, lit("")));
    }

    public static Column sorted(Column key, boolean isDescending, boolean nonesFirst) {
        if (isDescending) {
            return nonesFirst ? key.desc_nulls_first() : key.desc_nulls_last();
        }
        return nonesFirst ? key.asc_nulls_first() : key.asc_nulls_last();
    }

    /** {@code sum} is null if it overflowed, and both are if there was no row. */
    public static Column total(Column sum, Column count, Encoder<?> encoder, String site) {
        DataType type = Encodings.typeOf(encoder);
        MochiQueryException overflow =
                new MochiQueryException(site, "overflow: the sum does not fit in Spark's " + type.simpleString(), null);
        return when(count.gt(0), coalesce(sum.try_cast(type), failing(overflow, encoder)))
                .otherwise(lit(0).cast(type));
    }

    /** An array of {@code (position, value)}. */
    public static Column numbered(Column values) {
        return transform(values, (value, position) -> struct(position.as("position"), value.as("value")));
    }

    /** The values of an array of {@code (position, value)}, in the order of the positions. */
    public static Column inOrder(Column entries) {
        return array_sort(
                        entries,
                        (a, b) -> signum(a.getField("position").minus(b.getField("position")))
                                .cast("int"))
                .getField("value");
    }

    /** A row for the start of each window that a time is in. All three are in milliseconds. */
    public static Column windowStarts(Column time, long size, long step) {
        Column last = time.minus(pmod(time, lit(step)));
        if (size == step) {
            return last;
        }
        Column starts = sequence(last, last.minus((size - 1) / step * step), lit(-step));
        return explode(filter(starts, start -> start.plus(size).gt(time)));
    }

    /** A window's size or step. */
    public static long millis(Duration length, String site) {
        return Millis.positive(length, "a window's length", site);
    }

    public static Column isOnPage(Column rowNumber, long offset, long limit) {
        return rowNumber.gt(count(offset)).and(rowNumber.leq(count((long) count(offset) + count(limit))));
    }

    public static Column fraction(double fraction, String site) {
        return lit(Samples.checked(fraction, site));
    }

    public static int tiles(long tiles, String site) {
        if (tiles < 1) {
            throw new MochiQueryException(site, "the number of tiles must be positive, but it is " + tiles, null);
        }
        return count(tiles);
    }

    /** A frame's bound. Spark adds it to a row's number in an int. */
    public static long distance(long rows, boolean isPreceding) {
        long reach = Math.min(rows, Integer.MAX_VALUE / 2);
        return isPreceding ? -reach : reach;
    }

    /** For Spark's methods that count rows in an int. No partition has more. */
    public static int count(long rows) {
        return (int) Math.min(rows, Integer.MAX_VALUE);
    }
}
