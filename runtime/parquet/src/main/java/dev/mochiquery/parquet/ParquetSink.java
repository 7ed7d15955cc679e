package dev.mochiquery.parquet;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.io.format.RowSink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.values.factory.DefaultV1ValuesWriterFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Gathers rows into row groups, each of which is in memory until it is full. */
final class ParquetSink implements RowSink {
    private static final int GROUP_ROWS = 1 << 17;

    /** Of values as they are before encoding. */
    private static final int GROUP_BYTES = 16 << 20;

    /** Whole limits of long texts would fill the footer, or be left out. */
    private static final int STATISTICS_BYTES = 64;

    private record RowGroup(ColumnChunkPageWriteStore pages, ColumnWriteStore columns) {}

    private final ParquetProperties properties = ParquetProperties.builder()
            // The default factory is shared, and takes on the settings of whoever in the JVM last used it.
            .withValuesWriterFactory(new DefaultV1ValuesWriterFactory())
            // Histograms of levels and sizes cost time for each value, and only help a reader to size its buffers.
            .withSizeStatisticsEnabled(false)
            .build();
    private final OutputStream out;
    private final Codec codec;
    private final FieldWriter[] fields;
    private final MessageType schema;
    private final ParquetFileWriter file;
    private @Nullable RowGroup group;
    private int rows;
    private long bytes;

    ParquetSink(OutputStream out, DataType type, Map<DataType, Digits> digits, Codec codec) throws IOException {
        this.out = out;
        this.codec = codec;
        fields = type.fields().stream()
                .map(field -> FieldWriter.of(field, field.name(), Place.ROOT, digits))
                .toArray(FieldWriter[]::new);
        schema = new MessageType(
                "schema", Arrays.stream(fields).map(FieldWriter::type).toList());
        file = new ParquetFileWriter(
                new StreamFile(out),
                schema,
                ParquetFileWriter.Mode.CREATE,
                GROUP_BYTES,
                0,
                STATISTICS_BYTES,
                STATISTICS_BYTES,
                true);
        file.start();
    }

    @Override
    public void write(Values row) throws IOException {
        if (group == null) {
            group = startGroup();
        }
        for (int i = 0; i < fields.length; i++) {
            bytes += fields[i].write(row, i, 0);
        }
        group.columns().endRecord();
        if (++rows == GROUP_ROWS || bytes >= GROUP_BYTES) {
            endGroup(group);
        }
    }

    private RowGroup startGroup() {
        ColumnChunkPageWriteStore pages = ColumnChunkPageWriteStore.builder()
                .withCompressorProvider(column -> codec)
                .withSchema(schema)
                .withAllocator(properties.getAllocator())
                .withColumnIndexTruncateLength(STATISTICS_BYTES)
                .withPageWriteChecksumEnabled(true)
                .build();
        ColumnWriteStore columns = properties.newColumnWriteStore(schema, pages);
        for (FieldWriter field : fields) {
            field.start(columns);
        }
        return new RowGroup(pages, columns);
    }

    private void endGroup(RowGroup full) throws IOException {
        file.startBlock(rows);
        full.columns().flush();
        full.pages().flushToFileWriter(file);
        file.endBlock();
        full.columns().close();
        full.pages().close();
        group = null;
        rows = 0;
        bytes = 0;
    }

    @Override
    public void finish() throws IOException {
        if (group != null) {
            endGroup(group);
        }
        file.end(Map.of());
        out.close();
    }

    /** All that it holds is on the heap. */
    @Override
    public void close() {}
}
