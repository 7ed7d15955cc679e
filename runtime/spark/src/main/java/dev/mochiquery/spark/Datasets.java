package dev.mochiquery.spark;

import dev.mochiquery.runtime.Checks;
import dev.mochiquery.runtime.MochiQueryException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructField;

/** Takes rows into a Spark query and out of it. */
public final class Datasets {
    private Datasets() {}

    /**
     * Rows as records, by their columns' names. Unlike {@link Dataset#as(Encoder)}, it finds {@code userId} in {@code
     * user_id} or {@code User ID}, and parses text, such as that of a CSV file. A value that does not fit fails the job
     * that reads it.
     *
     * @param encoder from a generated class's {@code encoder} method
     */
    public static <T> Dataset<T> bind(Dataset<?> rows, Encoder<T> encoder) {
        StructField[] wanted = encoder.schema().fields();
        List<Encoder<?>> components = Encodings.partsOf(encoder);
        Column[] columns = new Column[wanted.length];
        for (int i = 0; i < wanted.length; i++) {
            StructField source = sourceOf(wanted[i], rows, encoder);
            columns[i] = ColumnBinding.parsed(converted(source, wanted[i]), source, components.get(i))
                    .as(wanted[i].name());
        }
        return rows.select(columns).as(encoder);
    }

    /**
     * The same columns, each with a prefix before its name, which ends in a colon. The rows of anything but a record have
     * one, {@code value}. Reading a value that its component cannot hold fails the job.
     */
    public static Dataset<Row> scan(Dataset<?> rows, Encoder<?> encoder, String prefix) {
        StructField[] wanted = encoder.schema().fields();
        List<Encoder<?>> components = Encodings.partsOf(encoder);
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < wanted.length; i++) {
            StructField source = sourceOf(wanted[i], rows, encoder);
            Class<?> component = components.get(i).clsTag().runtimeClass();
            columns.addAll(
                    Misfits.scanned(converted(source, wanted[i]), source.name(), component, prefix + wanted[i].name()));
        }
        return rows.select(columns.toArray(Column[]::new));
    }

    /** The rows for which all conditions hold. Unlike {@link Dataset#filter}, it lets those on checked columns reach the file. */
    public static Dataset<Row> where(Dataset<Row> rows, Column... conditions) {
        Stream<Column> forFile = Stream.of(conditions).flatMap(each -> Misfits.filterForFile(rows, each).stream());
        return rows.filter(
                Columns.all(Stream.concat(forFile, Stream.of(conditions)).toArray(Column[]::new)));
    }

    private static StructField sourceOf(StructField wanted, Dataset<?> rows, Encoder<?> encoder) {
        StructField[] given = rows.schema().fields();
        return Encodings.isRecord(encoder) ? ColumnBinding.find(wanted.name(), given) : ColumnBinding.only(given);
    }

    private static Column converted(StructField source, StructField wanted) {
        return ColumnBinding.converted(ColumnBinding.named(source), source, wanted.dataType());
    }

    /** The driver's rows, for every executor to hold. */
    public static <T> Dataset<T> broadcast(SparkSession session, List<T> rows, Encoder<T> encoder) {
        return functions.broadcast(unwrapping(() -> session.createDataset(rows, encoder)));
    }

    /** Spark's own counts are ints. A limit beyond that is refused, unless it is one that means all. */
    public static Dataset<Row> page(Dataset<Row> rows, long offset, long limit, String site) {
        boolean takesAll = limit == Long.MAX_VALUE || limit == Integer.MAX_VALUE;
        if (offset > Integer.MAX_VALUE || (!takesAll && limit > Integer.MAX_VALUE - offset)) {
            throw new MochiQueryException(
                    site, "on Spark, an offset and a limit add up to at most " + Integer.MAX_VALUE, null);
        }
        Dataset<Row> rest = offset == 0 ? rows : rows.offset((int) offset);
        return takesAll ? rest : rest.limit((int) limit);
    }

    /** One value of each row. A record's is a struct. */
    public static <T> Dataset<T> select(Dataset<Row> rows, Column value, Encoder<T> encoder) {
        if (!Encodings.isRecord(encoder)) {
            return rows.select(Columns.typed(value, encoder).as("value")).as(encoder);
        }
        // A cast of the whole struct would stay in the plan, where it turns a top-k into a full sort.
        Column[] fields = Stream.of(encoder.schema().fields())
                .map(field -> functions
                        .col("value")
                        .getField(field.name())
                        .cast(field.dataType())
                        .as(field.name()))
                .toArray(Column[]::new);
        return rows.select(value.as("value")).select(fields).as(encoder);
    }

    /** Runs the job. What a query or the user's own code has thrown is thrown as it is. */
    public static <T> List<T> collect(Dataset<T> rows) {
        return unwrapping(rows::collectAsList);
    }

    private static <T> T unwrapping(Supplier<T> job) {
        try {
            return job.get();
        } catch (Exception failure) {
            throw Checks.rethrow(causeOf(failure));
        }
    }

    private static Throwable causeOf(Throwable failure) {
        for (Throwable each = failure; each.getCause() != null; each = each.getCause()) {
            if (each.getCause() instanceof MochiQueryException || each instanceof JavaFunction.Failure) {
                return each.getCause();
            }
        }
        return Misfits.in(failure).orElse(failure);
    }
}
