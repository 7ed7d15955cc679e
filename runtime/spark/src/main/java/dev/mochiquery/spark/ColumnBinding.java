package dev.mochiquery.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lower;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.transform;
import static org.apache.spark.sql.functions.when;

import dev.mochiquery.runtime.MochiQueryException;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Finds the column for a record's component, and gives it the component's type without changing a value. */
final class ColumnBinding {
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]");
    static final String SITE = "a Dataset";

    private static final List<DataType> INTEGERS =
            List.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

    // The parts of a time's text that Spark's cast can drop without a word.
    private static final String NANOSECONDS = "\\.\\d{6}\\d*[1-9]";
    private static final String ZONE = ":[\\d.]+\\s*[-+A-Za-z]";

    private ColumnBinding() {}

    static StructField find(String name, StructField[] given) {
        List<StructField> found =
                Stream.of(given).filter(field -> field.name().equals(name)).toList();
        if (found.isEmpty()) {
            found = Stream.of(given)
                    .filter(field -> folded(field.name()).equals(folded(name)))
                    .toList();
        }
        if (found.size() != 1) {
            throw mismatch((found.isEmpty() ? "no column is" : "several columns are") + " called " + name, given);
        }
        return found.get(0);
    }

    /** For rows that are not records. */
    static StructField only(StructField[] given) {
        if (given.length != 1) {
            throw mismatch("only a record can be made of " + given.length + " columns, so select one", given);
        }
        return given[0];
    }

    private static MochiQueryException mismatch(String problem, StructField[] given) {
        String names = Stream.of(given).map(StructField::name).collect(Collectors.joining(", "));
        return new MochiQueryException(SITE, problem + ". It has: " + names, null);
    }

    private static String folded(String name) {
        return NOT_A_WORD.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    static Column named(StructField field) {
        return col("`" + field.name().replace("`", "``") + "`");
    }

    /** A column of the right type is left as it is, so that a filter on it still reaches the file. */
    static Column converted(Column value, StructField source, DataType wanted) {
        DataType given = source.dataType();
        if (given.catalogString().equals(wanted.catalogString())) {
            return value;
        } else if (given instanceof StructType from && wanted instanceof StructType to) {
            return when(
                    value.isNotNull(),
                    struct(Stream.of(to.fields())
                            .map(field -> {
                                StructField part = find(field.name(), from.fields());
                                return converted(value.getField(part.name()), part, field.dataType())
                                        .as(field.name());
                            })
                            .toArray(Column[]::new)));
        } else if (given instanceof ArrayType from && wanted instanceof ArrayType to) {
            StructField element = DataTypes.createStructField(source.name(), from.elementType(), true);
            return transform(value, each -> converted(each, element, to.elementType()));
        }
        if (widens(given, wanted)) {
            return value.cast(wanted);
        } else if (!converts(given, wanted)) {
            throw new MochiQueryException(
                    SITE,
                    "the column " + source.name() + " has the type " + given.simpleString() + ", not "
                            + wanted.simpleString() + ". Convert it first",
                    null);
        }
        return checked(value, source, wanted);
    }

    /** Spark would take a number for a time in seconds, although files often have milliseconds. */
    private static boolean converts(DataType given, DataType wanted) {
        return given instanceof StringType
                ? wanted instanceof AtomicType
                : wanted instanceof StringType
                        || (isNumeric(given) && isNumeric(wanted))
                        || (given instanceof DatetimeType && wanted instanceof DatetimeType)
                        || given.getClass() == wanted.getClass();
    }

    private static boolean isNumeric(DataType type) {
        return type instanceof NumericType || type.equals(DataTypes.BooleanType);
    }

    private static boolean widens(DataType given, DataType wanted) {
        if (wanted instanceof DecimalType to) {
            return to.isWiderThan(given);
        }
        return given.equals(DataTypes.NullType)
                || (INTEGERS.contains(given) && INTEGERS.indexOf(given) < INTEGERS.indexOf(wanted))
                || (wanted.equals(DataTypes.DoubleType) && given instanceof NumericType);
    }

    private static Column checked(Column value, StructField source, DataType wanted) {
        Column cast = value.try_cast(wanted);
        boolean mayRound =
                source.dataType() instanceof NumericType && isNumeric(wanted) && !wanted.equals(DataTypes.FloatType);
        Column fits = mayRound ? cast.try_cast(source.dataType()).equalTo(value) : cast.isNotNull();
        if (source.dataType() instanceof StringType && wanted instanceof DecimalType to) {
            fits = fits.and(value.rlike("\\.\\d{" + to.scale() + "}\\d*[1-9]").unary_$bang())
                    // An exponent can move digits out of the column too.
                    .and(cast.cast(DataTypes.DoubleType).equalTo(value.try_cast(DataTypes.DoubleType)));
        } else if (wanted.equals(DataTypes.DateType)) {
            fits = fits.and(
                    cast.try_cast(DataTypes.TimestampNTZType).equalTo(value.try_cast(DataTypes.TimestampNTZType)));
        } else if (source.dataType() instanceof StringType && wanted instanceof DatetimeType) {
            String dropped = wanted.equals(DataTypes.TimestampNTZType) ? NANOSECONDS + "|" + ZONE : NANOSECONDS;
            fits = fits.and(value.rlike(dropped).unary_$bang());
        }
        return when(value.isNull().or(fits), cast)
                .otherwise(Misfits.refused(value, source.name(), "exactly a " + wanted.simpleString(), wanted));
    }

    /** What text needs beyond the type of the component's column. */
    static Column parsed(Column value, StructField source, Encoder<?> encoder) {
        Class<?> component = encoder.clsTag().runtimeClass();
        if (!(source.dataType() instanceof StringType)) {
            return value;
        } else if (component == UUID.class) {
            // Spark compares them as text.
            return lower(value);
        }
        return component.isPrimitive() ? Misfits.notNull(value, source.name(), component.getName()) : value;
    }
}
