package dev.mochiquery.benchmarks.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.mochiquery.benchmarks.files.FileRace.Entrant;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.types.pojo.Schema;

/** Arrow maps no objects, so the peer is a loop over typed vectors, with batches of our size. No file is compressed. */
final class ArrowRaces implements FormatRaces {
    private static final String BY_HAND = "vectors by hand";
    private static final int BATCH_ROWS = 1 << 14;

    private static final class Vectors {
        final BigIntVector id;
        final BigIntVector customer;
        final IntVector quantity;
        final IntVector store;
        final Float8Vector price;
        final Float8Vector weight;
        final BitVector paid;
        final VarCharVector country;
        final VarCharVector product;
        final VarCharVector note;

        Vectors(VectorSchemaRoot root) {
            id = (BigIntVector) root.getVector("id");
            customer = (BigIntVector) root.getVector("customer");
            quantity = (IntVector) root.getVector("quantity");
            store = (IntVector) root.getVector("store");
            price = (Float8Vector) root.getVector("price");
            weight = (Float8Vector) root.getVector("weight");
            paid = (BitVector) root.getVector("paid");
            country = (VarCharVector) root.getVector("country");
            product = (VarCharVector) root.getVector("product");
            note = (VarCharVector) root.getVector("note");
        }

        void addSales(List<Sale> sales) {
            for (int i = 0; i < id.getValueCount(); i++) {
                sales.add(new Sale(
                        id.get(i),
                        customer.get(i),
                        quantity.get(i),
                        store.get(i),
                        price.get(i),
                        weight.get(i),
                        paid.get(i) != 0,
                        new String(country.get(i), UTF_8),
                        new String(product.get(i), UTF_8),
                        new String(note.get(i), UTF_8)));
            }
        }

        void addParts(List<Sale.Part> parts) {
            for (int i = 0; i < id.getValueCount(); i++) {
                parts.add(new Sale.Part(customer.get(i), price.get(i), new String(country.get(i), UTF_8)));
            }
        }

        void set(int i, Sale sale) {
            id.setSafe(i, sale.id());
            customer.setSafe(i, sale.customer());
            quantity.setSafe(i, sale.quantity());
            store.setSafe(i, sale.store());
            price.setSafe(i, sale.price());
            weight.setSafe(i, sale.weight());
            paid.setSafe(i, sale.paid() ? 1 : 0);
            country.setSafe(i, sale.country().getBytes(UTF_8));
            product.setSafe(i, sale.product().getBytes(UTF_8));
            note.setSafe(i, sale.note().getBytes(UTF_8));
        }
    }

    @Override
    public List<FileRace> prepare(Path folder, int rows) throws IOException {
        SaleFiles query = new SaleFilesImpl();
        List<Sale> sales = Sale.generate(rows);
        Path file = folder.resolve("sales.arrow");
        Path out = folder.resolve("out.arrow");
        query.save(sales, file);
        Schema schema = schemaOf(file);
        Callable<?> saved = () -> query.all(out);
        return List.of(
                new FileRace(
                        "Arrow, load",
                        new Entrant("query", () -> query.all(file)),
                        new Entrant(BY_HAND, () -> load(file, Vectors::addSales))),
                new FileRace(
                        "Arrow, load 3 of 10 columns",
                        new Entrant("query", () -> query.parts(file)),
                        new Entrant(BY_HAND, () -> load(file, Vectors::addParts))),
                new FileRace(
                        "Arrow, save",
                        Entrant.saving("query", () -> query.save(sales, out), saved),
                        Entrant.saving(BY_HAND, () -> save(sales, schema, out, false), saved),
                        Entrant.saving(
                                "the same, forced to disk as ours is", () -> save(sales, schema, out, true), saved)));
    }

    private static Schema schemaOf(Path file) throws IOException {
        try (BufferAllocator allocator = new RootAllocator();
                ArrowFileReader reader = new ArrowFileReader(FileChannel.open(file), allocator)) {
            return reader.getVectorSchemaRoot().getSchema();
        }
    }

    private static <T> List<T> load(Path file, BiConsumer<Vectors, List<T>> add) throws IOException {
        List<T> rows = new ArrayList<>();
        try (BufferAllocator allocator = new RootAllocator();
                ArrowFileReader reader = new ArrowFileReader(FileChannel.open(file), allocator)) {
            Vectors vectors = new Vectors(reader.getVectorSchemaRoot());
            while (reader.loadNextBatch()) {
                add.accept(vectors, rows);
            }
        }
        return rows;
    }

    private static Path save(List<Sale> sales, Schema schema, Path file, boolean isForced) throws IOException {
        try (BufferAllocator allocator = new RootAllocator();
                VectorSchemaRoot root = VectorSchemaRoot.create(schema, allocator);
                FileChannel channel = FileChannel.open(file, CREATE, WRITE, TRUNCATE_EXISTING);
                ArrowFileWriter writer = new ArrowFileWriter(root, null, channel)) {
            Vectors vectors = new Vectors(root);
            root.allocateNew();
            for (int start = 0; start < sales.size(); start += BATCH_ROWS) {
                int count = Math.min(BATCH_ROWS, sales.size() - start);
                for (int i = 0; i < count; i++) {
                    vectors.set(i, sales.get(start + i));
                }
                root.setRowCount(count);
                writer.writeBatch();
                root.getFieldVectors().forEach(FieldVector::reset);
            }
            writer.end();
            if (isForced) {
                channel.force(false);
            }
        }
        return file;
    }
}
