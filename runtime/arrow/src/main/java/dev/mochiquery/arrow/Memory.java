package dev.mochiquery.arrow;

import dev.mochiquery.io.format.BadFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;

/**
 * The off-heap memory of one file. Bytes go in and out through an array: Arrow's own readers and writers use a direct
 * {@code ByteBuffer}, which only a JVM that was started with {@code --add-opens} lets them make.
 */
final class Memory implements AutoCloseable {
    @FunctionalInterface
    interface Destination {
        void write(byte[] bytes, int count) throws IOException;
    }

    private static final int CHUNK_SIZE = 1 << 16;

    private final BufferAllocator allocator;
    private final byte[] chunk = new byte[CHUNK_SIZE];

    Memory() {
        try {
            allocator = new RootAllocator();
        } catch (LinkageError refused) {
            throw new BadFile(
                    "Arrow cannot get its memory. Start Java with --add-opens=java.base/java.nio=ALL-UNNAMED, and on"
                            + " Java 23 or later also with --sun-misc-unsafe-memory-access=allow",
                    refused);
        }
    }

    BufferAllocator allocator() {
        return allocator;
    }

    /** A new buffer of exactly this capacity, so that a damaged offset finds no stale bytes beyond it. */
    ArrowBuf read(InputStream in, long length) throws IOException {
        ArrowBuf buffer = allocate(length);
        try {
            for (long done = 0; done < length; ) {
                int count = in.read(chunk, 0, (int) Math.min(CHUNK_SIZE, length - done));
                if (count < 0) {
                    throw new EOFException();
                }
                buffer.setBytes(done, chunk, 0, count);
                done += count;
            }
            return buffer.capacity(length).writerIndex(length);
        } catch (IOException | RuntimeException | Error failure) {
            buffer.close();
            throw failure;
        }
    }

    private ArrowBuf allocate(long length) {
        try {
            return allocator.buffer(length);
        } catch (OutOfMemoryError refused) {
            throw new BadFile("a column claims " + length + " bytes in one batch, which is more than the memory."
                    + " The file may be damaged");
        }
    }

    void write(ArrowBuf buffer, Destination out) throws IOException {
        for (long done = 0; done < buffer.writerIndex(); done += CHUNK_SIZE) {
            int count = (int) Math.min(CHUNK_SIZE, buffer.writerIndex() - done);
            buffer.getBytes(done, chunk, 0, count);
            out.write(chunk, count);
        }
    }

    /** Throws if any buffer was not freed. */
    @Override
    public void close() {
        allocator.close();
    }
}
