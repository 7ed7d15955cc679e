package dev.mochiquery.benchmarks.files;

import com.google.protobuf.Field;
import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.files.FileRace.Entrant;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Beside a message's own delimited methods. The message is one that the library ships, with ten fields. */
final class ProtobufRaces implements FormatRaces {
    private static final int BUFFER_SIZE = 1 << 16;

    interface MessageFiles {
        @MochiQuery("load file as Field")
        List<Field> all(Path file);

        @MochiQuery("save messages to file")
        long save(List<Field> messages, Path file);
    }

    @Override
    public List<FileRace> prepare(Path folder, int rows) throws IOException {
        MessageFiles query = new ProtobufRaces_MessageFilesImpl();
        List<Field> messages =
                Sale.generate(rows).stream().map(ProtobufRaces::messageOf).toList();
        Path file = write(messages, folder.resolve("sales.pb"));
        Path saved = folder.resolve("saved.pb");
        return List.of(
                new FileRace(
                        "pb, load",
                        new Entrant("Query", () -> query.all(file)),
                        new Entrant("parseDelimitedFrom", () -> read(file))),
                new FileRace(
                        "pb, save",
                        Entrant.saving("Query", () -> query.save(messages, saved), () -> read(saved)),
                        Entrant.saving("writeDelimitedTo", () -> write(messages, saved), () -> query.all(saved))));
    }

    private static Field messageOf(Sale sale) {
        return Field.newBuilder()
                .setKind(Field.Kind.TYPE_STRING)
                .setCardinality(Field.Cardinality.CARDINALITY_OPTIONAL)
                .setNumber((int) sale.customer())
                .setOneofIndex(sale.store())
                .setPacked(sale.paid())
                .setName(sale.product())
                .setTypeUrl(sale.country())
                .setJsonName(sale.note())
                .setDefaultValue(Double.toString(sale.price()))
                .build();
    }

    private static List<Field> read(Path file) throws IOException {
        List<Field> messages = new ArrayList<>();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file), BUFFER_SIZE)) {
            for (Field next = Field.parseDelimitedFrom(in); next != null; next = Field.parseDelimitedFrom(in)) {
                messages.add(next);
            }
        }
        return messages;
    }

    private static Path write(List<Field> messages, Path file) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER_SIZE)) {
            for (Field message : messages) {
                message.writeDelimitedTo(out);
            }
        }
        return file;
    }
}
