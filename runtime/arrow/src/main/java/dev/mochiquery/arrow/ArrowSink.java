package dev.mochiquery.arrow;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.io.format.Resources;
import dev.mochiquery.io.format.RowSink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.VectorUnloader;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;
import org.apache.arrow.vector.types.pojo.Schema;

/** Gathers rows into batches. */
final class ArrowSink implements RowSink {
    private static final int BATCH_ROWS = 1 << 14;
    private static final long BATCH_BYTES = 4 << 20;

    private final Resources resources;
    private final VectorSchemaRoot root;
    private final VectorBuilders builders;
    private final VectorUnloader unloader;
    private final FileFormWriter file;
    private int rowCount;

    static ArrowSink open(OutputStream out, DataType rows, Map<DataType, Digits> digits, Options options)
            throws IOException {
        Resources resources = new Resources();
        try {
            return new ArrowSink(resources, out, rows, ArrowTypes.schemaOf(rows, digits), options);
        } catch (IOException | RuntimeException failure) {
            try (resources) {
                throw failure;
            }
        }
    }

    private ArrowSink(Resources resources, OutputStream out, DataType rows, Schema schema, Options options)
            throws IOException {
        this.resources = resources;
        Memory memory = new Memory();
        resources.add(memory::close);
        root = VectorSchemaRoot.create(schema, memory.allocator());
        resources.add(root::close);
        builders = new VectorBuilders(rows, root.getFieldVectors());
        unloader = new VectorUnloader(root, true, Compression.chosenBy(options, memory), true);
        file = new FileFormWriter(out, schema, memory);
    }

    @Override
    public void write(Values row) throws IOException {
        try {
            builders.add(row);
        } catch (ArithmeticException tooLarge) {
            throw new BadRow("", "a column of this row is larger than the 2 GB that a batch can hold");
        }
        if (++rowCount == BATCH_ROWS || builders.size() >= BATCH_BYTES) {
            endBatch();
        }
    }

    private void endBatch() throws IOException {
        builders.flush();
        root.setRowCount(rowCount);
        try (ArrowRecordBatch batch = unloader.getRecordBatch()) {
            file.write(batch);
        }
        rowCount = 0;
    }

    @Override
    public void finish() throws IOException {
        if (rowCount > 0) {
            endBatch();
        }
        file.finish();
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }
}
