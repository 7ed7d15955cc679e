package dev.mochiquery.arrow;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.ipc.WriteChannel;
import org.apache.arrow.vector.ipc.message.ArrowBlock;
import org.apache.arrow.vector.ipc.message.ArrowFooter;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.arrow.vector.types.pojo.Schema;

/** Writes what {@code ArrowFileWriter} does, but takes buffers out through {@link Memory}, and so needs no JVM flag. */
final class FileFormWriter {
    private final WriteChannel channel;
    private final Schema schema;
    private final List<ArrowBlock> batches = new ArrayList<>();

    FileFormWriter(OutputStream out, Schema schema, Memory memory) throws IOException {
        this.schema = schema;
        channel = new WriteChannel(new ArrayChannel(out)) {
            @Override
            public void write(ArrowBuf buffer) throws IOException {
                memory.write(buffer, (bytes, count) -> write(ByteBuffer.wrap(bytes, 0, count)));
            }
        };
        channel.write(Messages.MAGIC);
        channel.align();
        MessageSerializer.serialize(channel, schema);
    }

    void write(ArrowRecordBatch batch) throws IOException {
        batches.add(MessageSerializer.serialize(channel, batch));
    }

    void finish() throws IOException {
        channel.writeIntLittleEndian(MessageSerializer.IPC_CONTINUATION_TOKEN);
        channel.writeIntLittleEndian(0);
        long footerSize = channel.write(new ArrowFooter(schema, List.of(), batches), false);
        channel.writeIntLittleEndian((int) footerSize);
        channel.write(Messages.MAGIC);
        channel.close();
    }

    /** Unlike the JDK's, it does not copy, and an interrupt does not make it close, and so flush, the stream. */
    private record ArrayChannel(OutputStream out) implements WritableByteChannel {
        @Override
        @SuppressWarnings("ByteBufferBackingArray") // Every buffer that comes here wraps an array.
        public int write(ByteBuffer bytes) throws IOException {
            int count = bytes.remaining();
            out.write(bytes.array(), bytes.arrayOffset() + bytes.position(), count);
            bytes.position(bytes.limit());
            return count;
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }
}
