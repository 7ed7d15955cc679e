package dev.mochiquery.parquet;

import dev.mochiquery.io.format.BadFile;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;

/** An open file's bytes, which each column reads at its own position, and the footer that describes them. */
final class ParquetFile implements Closeable {
    private static final String MAGIC = "PAR1";
    private static final String ENCRYPTED_MAGIC = "PARE";

    /** The footer's length, and the magic again. */
    private static final int TAIL_SIZE = Integer.BYTES + MAGIC.length();

    /** The JDK reads through a native buffer as large as the request, and keeps it. */
    private static final int MAX_READ = 1 << 18;

    private final SeekableByteChannel channel;

    ParquetFile(Path path) throws IOException {
        channel = Files.newByteChannel(path);
    }

    long size() throws IOException {
        return channel.size();
    }

    ParquetMetadata footer() throws IOException {
        long size = size();
        String start = magicAt(0);
        if (start.equals(ENCRYPTED_MAGIC)) {
            throw new BadFile("this Parquet file is encrypted, which is not supported");
        } else if (!start.equals(MAGIC)) {
            throw new BadFile(
                    size == 0
                            ? "the file is empty, and even Parquet with no rows has a footer"
                            : "this is not a Parquet file, which would start with " + MAGIC
                                    + ". If it is in another format, name that, as in with {format: 'csv'}");
        } else if (size < MAGIC.length() + TAIL_SIZE
                || !magicAt(size - MAGIC.length()).equals(MAGIC)) {
            throw new BadFile("the file has no Parquet footer at its end, so it was probably cut short");
        }
        int length = ByteBuffer.wrap(from(size - TAIL_SIZE).readNBytes(Integer.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getInt();
        if (length <= 0 || length > size - TAIL_SIZE - MAGIC.length()) {
            throw Damage.found("the length of its footer is impossible");
        }
        byte[] footer = from(size - TAIL_SIZE - length).readNBytes(length);
        try {
            return new ParquetMetadataConverter()
                    .readParquetMetadata(new ByteArrayInputStream(footer), ParquetMetadataConverter.NO_FILTER);
        } catch (IOException undecodable) {
            throw Damage.behind(undecodable, "its footer");
        }
    }

    private String magicAt(long position) throws IOException {
        return new String(from(position).readNBytes(MAGIC.length()), StandardCharsets.ISO_8859_1);
    }

    /** The stream need not be closed. */
    InputStream from(long start) {
        return new BufferedInputStream(new InputStream() {
            private long position = start;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = channel.position(position).read(ByteBuffer.wrap(bytes, offset, Math.min(length, MAX_READ)));
                position += Math.max(count, 0);
                return count;
            }

            @Override
            public long skip(long count) {
                position += count;
                return count;
            }
        });
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
