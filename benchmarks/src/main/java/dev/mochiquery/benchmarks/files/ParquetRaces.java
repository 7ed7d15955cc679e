package dev.mochiquery.benchmarks.files;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.files.FileRace.Entrant;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.reflect.ReflectData;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.avro.AvroParquetReader;
import org.apache.parquet.avro.AvroParquetWriter;
import org.apache.parquet.avro.AvroReadSupport;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.LocalOutputFile;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/**
 * Beside parquet-avro's two mappings, with their projections and filters, and DuckDB on one thread through JDBC. All
 * read the same file, and all write with Snappy.
 */
final class ParquetRaces implements FormatRaces {
    private static final String REFLECT = "parquet-avro reflect";
    private static final String GENERIC = "parquet-avro generic";
    private static final String DUCKDB = "DuckDB";

    interface Queries {
        @MochiQuery("""
            from s in load file as Sale
            where s.id >= first && s.id < end
            select {s.id, s.customer, s.quantity, s.store, s.price, s.weight, s.paid, s.country, s.product, s.note}
            """)
        List<Sale> between(Path file, long first, long end);
    }

    /** Avro's reflection cannot fill a record. Beans are turned into records only to be compared, which is not timed. */
    static final class SaleBean {
        long id;
        long customer;
        int quantity;
        int store;
        double price;
        double weight;
        boolean paid;
        String country = "";
        String product = "";
        String note = "";

        static SaleBean of(Sale sale) {
            SaleBean bean = new SaleBean();
            bean.id = sale.id();
            bean.customer = sale.customer();
            bean.quantity = sale.quantity();
            bean.store = sale.store();
            bean.price = sale.price();
            bean.weight = sale.weight();
            bean.paid = sale.paid();
            bean.country = sale.country();
            bean.product = sale.product();
            bean.note = sale.note();
            return bean;
        }

        Sale toRecord() {
            return new Sale(id, customer, quantity, store, price, weight, paid, country, product, note);
        }
    }

    static final class PartBean {
        long customer;
        double price;
        String country = "";

        Sale.Part toRecord() {
            return new Sale.Part(customer, price, country);
        }
    }

    @Override
    public List<FileRace> prepare(Path folder, int rows) {
        // Avro maps rows by reflection only to classes that it is told to trust.
        System.setProperty("org.apache.avro.SERIALIZABLE_PACKAGES", ParquetRaces.class.getPackageName());
        SaleFiles queries = new SaleFilesImpl();
        Queries filters = new ParquetRaces_QueriesImpl();
        List<Sale> sales = Sale.generate(rows);
        List<SaleBean> beans = sales.stream().map(SaleBean::of).toList();
        Path file = folder.resolve("sales.parquet");
        Path out = folder.resolve("out.parquet");
        queries.save(sales, file);

        Reading all = new Reading(file, SaleBean.class, FilterCompat.NOOP);
        Reading parts = new Reading(file, PartBean.class, FilterCompat.NOOP);
        long first = rows / 2;
        long end = first + rows / 20;
        Reading some = new Reading(
                file,
                SaleBean.class,
                FilterCompat.get(FilterApi.and(
                        FilterApi.gtEq(FilterApi.longColumn("id"), first),
                        FilterApi.lt(FilterApi.longColumn("id"), end))));
        String from = " from '" + file + "'";
        Callable<?> readBack = () -> queries.all(out);
        return List.of(
                new FileRace(
                        "Parquet: load all columns",
                        new Entrant("query", () -> queries.all(file)),
                        all.byReflection(SaleBean::toRecord),
                        all.byHand(ParquetRaces::sale),
                        duckDb("select *" + from, JdbcRows::sale)),
                new FileRace(
                        "Parquet: load 3 of 10 columns",
                        new Entrant("query", () -> queries.parts(file)),
                        parts.byReflection(PartBean::toRecord),
                        parts.byHand(row -> new Sale.Part((Long) row.get(0), (Double) row.get(1), (String) row.get(2))),
                        duckDb("select customer, price, country" + from, JdbcRows::part)),
                new FileRace(
                        "Parquet: load a range of 5% of the ids",
                        new Entrant("query", () -> filters.between(file, first, end)),
                        some.byReflection(SaleBean::toRecord),
                        some.byHand(ParquetRaces::sale),
                        duckDb("select *" + from + " where id >= " + first + " and id < " + end, JdbcRows::sale)),
                new FileRace(
                        "Parquet: save",
                        Entrant.saving("query", () -> queries.save(sales, out), readBack),
                        Entrant.saving(REFLECT, () -> write(out, ReflectData.get(), beans, bean -> bean), readBack),
                        Entrant.saving(GENERIC, () -> writeByHand(out, sales), readBack),
                        Entrant.saving(DUCKDB, () -> writeWithDuckDb(out, sales), readBack)));
    }

    /** Reads the columns that the bean has. */
    private record Reading(Path file, Class<?> bean, FilterCompat.Filter filter) {
        <B> Entrant byReflection(Function<B, ?> toRecord) {
            Callable<List<B>> work = () -> this.<B, B>read(ReflectData.get(), schemaOf(bean), row -> row);
            return new Entrant(
                    REFLECT, work, () -> work.call().stream().map(toRecord).toList());
        }

        Entrant byHand(Function<GenericRecord, ?> copy) {
            return new Entrant(GENERIC, () -> read(GenericData.get(), schemaOf(bean), copy));
        }

        private <R, T> List<T> read(GenericData model, Schema schema, Function<R, T> copy) throws IOException {
            Configuration settings = new Configuration(false);
            AvroReadSupport.setRequestedProjection(settings, schema);
            AvroReadSupport.setAvroReadSchema(settings, schema);
            List<T> rows = new ArrayList<>();
            try (ParquetReader<R> reader = AvroParquetReader.<R>builder(new LocalInputFile(file))
                    .withDataModel(model)
                    .withCompatibility(model != ReflectData.get())
                    .withConf(settings)
                    .withFilter(filter)
                    .build()) {
                for (R row = reader.read(); row != null; row = reader.read()) {
                    rows.add(copy.apply(row));
                }
            }
            return rows;
        }
    }

    /** With its fields in the order of {@link Sale}'s, where Avro would sort them by name, and nullable strings. */
    private static Schema schemaOf(Class<?> bean) {
        Schema sorted = ReflectData.get().getSchema(bean);
        List<Schema.Field> fields = new ArrayList<>();
        for (RecordComponent component : Sale.class.getRecordComponents()) {
            Schema.Field field = sorted.getField(component.getName());
            if (field != null) {
                Schema type = Schema.create(field.schema().getType());
                if (type.getType() == Schema.Type.STRING) {
                    GenericData.setStringType(type, GenericData.StringType.String);
                    type = Schema.createUnion(Schema.create(Schema.Type.NULL), type);
                }
                fields.add(new Schema.Field(field.name(), type));
            }
        }
        return Schema.createRecord(sorted.getName(), null, sorted.getNamespace(), false, fields);
    }

    private static Sale sale(GenericRecord row) {
        return new Sale(
                (Long) row.get(0),
                (Long) row.get(1),
                (Integer) row.get(2),
                (Integer) row.get(3),
                (Double) row.get(4),
                (Double) row.get(5),
                (Boolean) row.get(6),
                (String) row.get(7),
                (String) row.get(8),
                (String) row.get(9));
    }

    private static Path writeByHand(Path file, List<Sale> sales) throws IOException {
        GenericRecord row = new GenericData.Record(schemaOf(SaleBean.class));
        return write(file, GenericData.get(), sales, sale -> {
            row.put(0, sale.id());
            row.put(1, sale.customer());
            row.put(2, sale.quantity());
            row.put(3, sale.store());
            row.put(4, sale.price());
            row.put(5, sale.weight());
            row.put(6, sale.paid());
            row.put(7, sale.country());
            row.put(8, sale.product());
            row.put(9, sale.note());
            return row;
        });
    }

    private static <T> Path write(Path file, GenericData model, List<T> rows, Function<T, Object> copy)
            throws IOException {
        try (ParquetWriter<Object> writer = AvroParquetWriter.builder(new LocalOutputFile(file))
                .withSchema(schemaOf(SaleBean.class))
                .withDataModel(model)
                .withConf(new Configuration(false))
                .withCompressionCodec(CompressionCodecName.SNAPPY)
                .withWriteMode(ParquetFileWriter.Mode.OVERWRITE)
                .build()) {
            for (T row : rows) {
                writer.write(copy.apply(row));
            }
        }
        return file;
    }

    private static Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:duckdb:;threads=1");
    }

    private static <T> Entrant duckDb(String sql, JdbcRows.Binding<T> binding) {
        return new Entrant(DUCKDB, () -> {
            try (Connection connection = connect()) {
                return JdbcRows.read(connection, sql, binding);
            }
        });
    }

    private static Path writeWithDuckDb(Path file, List<Sale> sales) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute("create table sales (id bigint, customer bigint, quantity int, store int, price double,"
                    + " weight double, paid boolean, country text, product text, note text)");
            try (DuckDBAppender table =
                    connection.unwrap(DuckDBConnection.class).createAppender("sales")) {
                for (Sale sale : sales) {
                    table.beginRow()
                            .append(sale.id())
                            .append(sale.customer())
                            .append(sale.quantity())
                            .append(sale.store())
                            .append(sale.price())
                            .append(sale.weight())
                            .append(sale.paid())
                            .append(sale.country())
                            .append(sale.product())
                            .append(sale.note())
                            .endRow();
                }
            }
            statement.execute("copy sales to '" + file + "'");
        }
        return file;
    }
}
