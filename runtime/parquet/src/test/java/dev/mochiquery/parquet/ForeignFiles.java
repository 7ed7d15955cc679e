package dev.mochiquery.parquet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.GroupWriter;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** Files as other programs write them, and as accidents leave them. */
final class ForeignFiles {
    private static final int TAIL_SIZE = 8;

    private ForeignFiles() {}

    /** Runs a statement in DuckDB, with the file for each {@code FILE}, and gives any rows as text. */
    static List<String> duck(Path file, String sql) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            if (statement.execute(sql.replace("FILE", "'" + file + "'"))) {
                try (ResultSet result = statement.getResultSet()) {
                    while (result.next()) {
                        rows.add(result.getString(1));
                    }
                }
            }
        }
        return rows;
    }

    /** One row group through parquet-java's own record writer. */
    static Path write(Path file, String fields, List<Consumer<Group>> rows) throws IOException {
        return write(file, fields, ParquetProperties.builder().build(), rows);
    }

    static Path write(Path file, String fields, ParquetProperties properties, List<Consumer<Group>> rows)
            throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("message m {" + fields + "}");
        ColumnChunkPageWriteStore pages = ColumnChunkPageWriteStore.builder()
                .withCompressorProvider(column -> Codec.SNAPPY)
                .withSchema(schema)
                .withAllocator(properties.getAllocator())
                .withColumnIndexTruncateLength(64)
                .build();
        ColumnWriteStore columns = properties.newColumnWriteStore(schema, pages);
        RecordConsumer consumer = new ColumnIOFactory(true).getColumnIO(schema).getRecordWriter(columns);
        for (Consumer<Group> row : rows) {
            Group group = new SimpleGroup(schema);
            row.accept(group);
            new GroupWriter(consumer, schema).write(group);
        }
        consumer.flush();
        try (OutputStream out = Files.newOutputStream(file);
                ParquetFileWriter writer = new ParquetFileWriter(
                        new StreamFile(out), schema, ParquetFileWriter.Mode.CREATE, 0, 0, 64, 64, true)) {
            writer.start();
            writer.startBlock(rows.size());
            columns.flush();
            pages.flushToFileWriter(writer);
            writer.endBlock();
            writer.end(Map.of());
        }
        return file;
    }

    static List<BlockMetaData> rowGroups(Path file) throws IOException {
        try (ParquetFile open = new ParquetFile(file)) {
            return open.footer().getBlocks();
        }
    }

    /** Overwrites the chosen columns, by row group and name, so that reading them fails. */
    static void ruin(Path file, BiPredicate<Integer, String> isChosen) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        List<BlockMetaData> groups = rowGroups(file);
        for (int group = 0; group < groups.size(); group++) {
            for (ColumnChunkMetaData chunk : groups.get(group).getColumns()) {
                if (isChosen.test(group, chunk.getPath().toDotString())) {
                    int start = (int) chunk.getStartingPos();
                    Arrays.fill(bytes, start, start + (int) chunk.getTotalSize(), (byte) -1);
                }
            }
        }
        Files.write(file, bytes);
    }

    static void editFooter(Path file, Consumer<FileMetaData> edit) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        ByteBuffer numbers = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int tail = bytes.length - TAIL_SIZE;
        int start = tail - numbers.getInt(tail);
        FileMetaData footer = Util.readFileMetaData(new ByteArrayInputStream(bytes, start, tail - start));
        edit.accept(footer);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, start);
        Util.writeFileMetaData(footer, out);
        numbers.putInt(tail, out.size() - start);
        out.write(bytes, tail, TAIL_SIZE);
        Files.write(file, out.toByteArray());
    }
}
