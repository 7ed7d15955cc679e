package dev.mochiquery.avro;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.RowSink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.EncoderFactory;

/** Writes a header and blocks. {@code DataFileWriter} would need the factory that {@link Codecs} avoids. */
final class AvroSink implements RowSink {
    private final OutputStream out;
    private final BinaryEncoder file;
    private final String codec;
    private final byte[] marker = new byte[DataFileConstants.SYNC_SIZE];
    private final ByteArrayOutputStream block = new ByteArrayOutputStream();
    private final BinaryEncoder encoder = EncoderFactory.get().binaryEncoder(block, null);
    private final ValueWriters writers;
    private long rowsInBlock;

    AvroSink(OutputStream out, DataType rows, Schema schema, String codec) throws IOException {
        this.out = out;
        this.codec = codec;
        writers = new ValueWriters(encoder, rows, schema);
        ThreadLocalRandom.current().nextBytes(marker);
        file = EncoderFactory.get().directBinaryEncoder(out, null);
        file.writeFixed(DataFileConstants.MAGIC);
        file.writeMapStart();
        file.setItemCount(2);
        file.writeString(DataFileConstants.SCHEMA);
        file.writeString(schema.toString());
        file.writeString(DataFileConstants.CODEC);
        file.writeString(codec);
        file.writeMapEnd();
        file.writeFixed(marker);
    }

    @Override
    public void write(Values row) throws IOException {
        writers.write(row);
        rowsInBlock++;
        if (block.size() >= DataFileConstants.DEFAULT_SYNC_INTERVAL) {
            endBlock();
        }
    }

    private void endBlock() throws IOException {
        encoder.flush();
        ByteBuffer packed = Codecs.compress(codec, ByteBuffer.wrap(block.toByteArray()));
        file.writeLong(rowsInBlock);
        file.writeBytes(packed);
        file.writeFixed(marker);
        block.reset();
        rowsInBlock = 0;
    }

    @Override
    public void finish() throws IOException {
        if (rowsInBlock > 0) {
            endBlock();
        }
        out.close();
    }

    @Override
    public void close() {}
}
