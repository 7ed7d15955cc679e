package dev.mochiquery.benchmarks.tpch;

import com.google.common.collect.Lists;
import dev.mochiquery.spark.Datasets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.jspecify.annotations.Nullable;

/** The eight tables as Parquet files, which our queries and the SQL in the generator's jar both read. */
public final class SparkDatabase implements AutoCloseable {
    private static final int ROWS_PER_FILE = 500_000;

    private final SparkSession spark;
    private final Path folder;
    private final Dataset<LineItem> lineItems;
    private final Engine engine;

    /** Writes the files into an empty folder, and keeps none of the lists. */
    public SparkDatabase(Path folder, Tables rows, int threads) {
        this.folder = folder;
        spark = SparkSession.builder()
                .master("local[" + threads + "]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.log.level", "OFF")
                .config("spark.sql.shuffle.partitions", 2L * threads)
                .config("spark.sql.datetime.java8API.enabled", true)
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .getOrCreate();
        SparkQueries queries = new SparkQueriesImpl();
        lineItems = table("lineitem", "l_", LineItem.class, rows.lineItems());
        engine = new Database<>(
                queries,
                queries,
                table("region", "r_", Region.class, rows.regions()),
                table("nation", "n_", Nation.class, rows.nations()),
                table("part", "p_", Part.class, rows.parts()),
                table("supplier", "s_", Supplier.class, rows.suppliers()),
                table("partsupp", "ps_", PartSupp.class, rows.partSupps()),
                table("customer", "c_", Customer.class, rows.customers()),
                table("orders", "o_", Order.class, rows.orders()),
                lineItems);
        Stream.of(Query.values())
                .flatMap(query -> query.views().stream())
                .forEach(view -> spark.sql(
                        view.replaceFirst("(?i)create (or replace )?view", "CREATE OR REPLACE TEMPORARY VIEW")));
    }

    private <R extends Record> Dataset<R> table(String name, String prefix, Class<R> type, List<R> rows) {
        Encoder<R> encoder = SparkQueriesImpl.encoder(type);
        Path path = folder.resolve(name);
        Lists.partition(rows, ROWS_PER_FILE)
                .forEach(some -> spark.createDataset(some, encoder)
                        .write()
                        .mode(SaveMode.Append)
                        .parquet(path.toString()));
        Dataset<Row> file = spark.read().parquet(path.toString());
        file.toDF(Stream.of(file.columns())
                        .map(column -> prefix + column.toLowerCase(Locale.ROOT))
                        .toArray(String[]::new))
                .createOrReplaceTempView(name);
        return Datasets.bind(file, encoder);
    }

    public List<? extends Record> run(Query query) {
        return engine.run(query, false);
    }

    public List<List<@Nullable Object>> runSql(Query query) {
        // To Spark a number with a point is a decimal as it stands.
        String sql = query.select().replaceAll("decimal '([0-9.]+)'", "$1");
        return spark.sql(sql).collectAsList().stream()
                .map(row -> IntStream.range(0, row.size())
                        .<@Nullable Object>mapToObj(row::get)
                        .toList())
                .toList();
    }

    /** Q6, as a Java programmer who wants it checked by the compiler would write it. */
    public Rows.Q6 q6WithLambdas() {
        LocalDate from = LocalDate.of(1994, 1, 1);
        LocalDate until = from.plusYears(1);
        FilterFunction<LineItem> isWanted = l -> !l.shipDate().isBefore(from)
                && l.shipDate().isBefore(until)
                && l.discount() >= 0.05
                && l.discount() <= 0.07
                && l.quantity() < 24;
        MapFunction<LineItem, Double> revenue = l -> l.extendedPrice() * l.discount();
        return new Rows.Q6(lineItems
                .filter(isWanted)
                .map(revenue, Encoders.DOUBLE())
                .agg(functions.sum("value"))
                .first()
                .getDouble(0));
    }

    @Override
    public void close() {
        spark.stop();
    }
}
