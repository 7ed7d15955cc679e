package dev.mochiquery.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.transform;
import static org.apache.spark.sql.functions.when;

import dev.mochiquery.runtime.MochiQueryException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Finds the column for a record's component, and gives it the component's type without changing a value. */
final class ColumnBinding {
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final String SITE = "a Dataset";

    private static final List<DataType> INTEGERS =
            List.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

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
            throw new MochiQueryException(
                    SITE,
                    (found.isEmpty() ? "no column is" : "several columns are") + " called " + name + ". It has: "
                            + Stream.of(given).map(StructField::name).collect(Collectors.joining(", ")),
                    null);
        }
        return found.get(0);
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
        return widens(given, wanted) ? value.cast(wanted) : checked(value, source, wanted);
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
        boolean mayRound = source.dataType() instanceof NumericType
                && wanted instanceof NumericType
                && !wanted.equals(DataTypes.FloatType);
        Column fits = mayRound ? cast.try_cast(source.dataType()).equalTo(value) : cast.isNotNull();
        if (source.dataType() instanceof StringType && wanted instanceof DecimalType to) {
            fits = fits.and(value.rlike("\\.\\d{" + to.scale() + "}\\d*[1-9]").unary_$bang());
        }
        String column = source.name();
        String type = wanted.simpleString();
        Columns.Function<String, Boolean> refusal = text -> {
            throw new MochiQueryException(
                    SITE, "'" + text + "' in the column " + column + " is not exactly a " + type, null);
        };
        Column refused = Columns.call("refuse", refusal, Encoders.STRING(), Encoders.BOOLEAN(), value);
        return when(value.isNull().or(fits).or(refused), cast);
    }
}
