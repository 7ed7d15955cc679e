package dev.mochiquery.benchmarks.files;

import dev.mochiquery.benchmarks.files.FileRace.Entrant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.reflect.ReflectData;
import org.apache.avro.reflect.ReflectDatumReader;
import org.apache.avro.reflect.ReflectDatumWriter;

/** Beside Avro's generic records, which are reused and copied by hand, and its reflection. No file is compressed. */
final class AvroRaces implements FormatRaces {
    private static final String GENERIC = "generic records";
    private static final String REFLECT = "reflection";

    /** Avro's reflection cannot make a Java record, so it gets these, and the copying to and from them is not timed. */
    static class PartBean {
        long customer;
        double price;
        String country = "";

        Sale.Part part() {
            return new Sale.Part(customer, price, country);
        }
    }

    static final class SaleBean extends PartBean {
        long id;
        int quantity;
        int store;
        double weight;
        boolean paid;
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

        Sale sale() {
            return new Sale(id, customer, quantity, store, price, weight, paid, country, product, note);
        }
    }

    @Override
    public List<FileRace> prepare(Path folder, int rows) throws IOException {
        // Avro makes objects only of the classes that it is told to trust.
        System.setProperty("org.apache.avro.SERIALIZABLE_PACKAGES", getClass().getPackageName());
        SaleFiles query = new SaleFilesImpl();
        List<Sale> sales = Sale.generate(rows);
        List<SaleBean> beans = sales.stream().map(SaleBean::of).toList();
        Path file = folder.resolve("sales.avro");
        Path out = folder.resolve("out.avro");
        query.save(sales, file);
        Schema all = schemaOf(file, List.of());
        Schema three = schemaOf(file, List.of("customer", "price", "country"));
        Callable<?> saved = () -> query.all(out);
        return List.of(
                new FileRace(
                        "Avro, load",
                        new Entrant("query", () -> query.all(file)),
                        new Entrant(GENERIC, () -> generic(file, all, AvroRaces::sale)),
                        reflecting(file, SaleBean.class, SaleBean::sale)),
                new FileRace(
                        "Avro, load 3 of 10 columns",
                        new Entrant("query", () -> query.parts(file)),
                        new Entrant(GENERIC, () -> generic(file, three, AvroRaces::part)),
                        reflecting(file, PartBean.class, PartBean::part)),
                new FileRace(
                        "Avro, save",
                        Entrant.saving("query", () -> query.save(sales, out), saved),
                        Entrant.saving(GENERIC, () -> saveGeneric(sales, all, out), saved),
                        Entrant.saving(REFLECT, () -> saveBeans(beans, out), saved)));
    }

    /** With only the named fields, if any are named. */
    private static Schema schemaOf(Path file, List<String> names) throws IOException {
        try (DataFileReader<Object> reader = new DataFileReader<>(file.toFile(), new GenericDatumReader<>())) {
            List<Schema.Field> fields = reader.getSchema().getFields().stream()
                    .filter(field -> names.isEmpty() || names.contains(field.name()))
                    .map(field -> new Schema.Field(field, field.schema()))
                    .toList();
            return Schema.createRecord("Sale", null, null, false, fields);
        }
    }

    private static <T> List<T> generic(Path file, Schema wanted, Function<GenericRecord, T> copy) throws IOException {
        GenericData data = new GenericData().setFastReaderEnabled(true);
        List<T> rows = new ArrayList<>();
        try (DataFileReader<GenericRecord> reader =
                new DataFileReader<>(file.toFile(), new GenericDatumReader<>(null, wanted, data))) {
            GenericRecord record = new GenericData.Record(wanted);
            while (reader.hasNext()) {
                rows.add(copy.apply(reader.next(record)));
            }
        }
        return rows;
    }

    private static Sale sale(GenericRecord record) {
        return new Sale(
                (Long) record.get(0),
                (Long) record.get(1),
                (Integer) record.get(2),
                (Integer) record.get(3),
                (Double) record.get(4),
                (Double) record.get(5),
                (Boolean) record.get(6),
                record.get(7).toString(),
                record.get(8).toString(),
                record.get(9).toString());
    }

    private static Sale.Part part(GenericRecord record) {
        return new Sale.Part(
                (Long) record.get(0), (Double) record.get(1), record.get(2).toString());
    }

    private static <T> Entrant reflecting(Path file, Class<T> bean, Function<T, ?> copy) {
        Callable<List<T>> load = () -> {
            List<T> beans = new ArrayList<>();
            try (DataFileReader<T> reader = new DataFileReader<>(file.toFile(), new ReflectDatumReader<>(bean))) {
                reader.forEach(beans::add);
            }
            return beans;
        };
        return new Entrant(REFLECT, load, () -> load.call().stream().map(copy).toList());
    }

    private static Path saveGeneric(List<Sale> sales, Schema schema, Path file) throws IOException {
        try (DataFileWriter<GenericRecord> writer = new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
            writer.create(schema, file.toFile());
            GenericRecord record = new GenericData.Record(schema);
            for (Sale sale : sales) {
                record.put(0, sale.id());
                record.put(1, sale.customer());
                record.put(2, sale.quantity());
                record.put(3, sale.store());
                record.put(4, sale.price());
                record.put(5, sale.weight());
                record.put(6, sale.paid());
                record.put(7, sale.country());
                record.put(8, sale.product());
                record.put(9, sale.note());
                writer.append(record);
            }
        }
        return file;
    }

    private static Path saveBeans(List<SaleBean> beans, Path file) throws IOException {
        try (DataFileWriter<SaleBean> writer = new DataFileWriter<>(new ReflectDatumWriter<>(SaleBean.class))) {
            writer.create(ReflectData.get().getSchema(SaleBean.class), file.toFile());
            for (SaleBean bean : beans) {
                writer.append(bean);
            }
        }
        return file;
    }
}
