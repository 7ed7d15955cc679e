package dev.mochiquery.parquet;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import io.airlift.compress.Compressor;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdCompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** How pages are compressed. None of these needs a native library. */
enum Codec implements BytesInputCompressor {
    SNAPPY(CompressionCodecName.SNAPPY),
    GZIP(CompressionCodecName.GZIP),
    ZSTD(CompressionCodecName.ZSTD),
    LZ4(CompressionCodecName.LZ4_RAW),
    NONE(CompressionCodecName.UNCOMPRESSED);

    private static final int BUFFER_SIZE = 1 << 13;

    private final CompressionCodecName nameInFile;

    Codec(CompressionCodecName nameInFile) {
        this.nameInFile = nameInFile;
    }

    static Codec chosenIn(Options options) {
        return options.compressionAmong(names())
                .map(name -> valueOf(name.toUpperCase(Locale.ROOT)))
                .orElse(SNAPPY);
    }

    static Codec of(CompressionCodecName nameInFile) {
        return Arrays.stream(values())
                .filter(codec -> codec.nameInFile == nameInFile)
                .findFirst()
                .orElseThrow(() -> new BadFile("it is compressed with "
                        + (nameInFile == CompressionCodecName.LZ4
                                ? "Hadoop's LZ4, the forerunner of LZ4_RAW"
                                : nameInFile)
                        + ", which is not supported. Write it with one of " + String.join(", ", names())));
    }

    private static String[] names() {
        return Arrays.stream(values())
                .map(codec -> codec.name().toLowerCase(Locale.ROOT))
                .toArray(String[]::new);
    }

    /** Unpacks what follows {@code start}, which should give {@code size} bytes. */
    BytesInput decompress(byte[] packed, int start, int size) throws IOException {
        int length = packed.length - start;
        // A page of nones can have no values, and writers then leave out even the codec's framing.
        if (this == NONE || size == 0) {
            return BytesInput.from(packed, start, this == NONE ? length : 0);
        }
        byte[] page = new byte[size];
        int found = switch (this) {
            case SNAPPY -> new SnappyDecompressor().decompress(packed, start, length, page, 0, size);
            case ZSTD -> new ZstdDecompressor().decompress(packed, start, length, page, 0, size);
            case LZ4 -> new Lz4Decompressor().decompress(packed, start, length, page, 0, size);
            default -> gunzip(new ByteArrayInputStream(packed, start, length), page);
        };
        if (found != size) {
            throw Damage.found("a page does not have the size that its header gives");
        }
        return BytesInput.from(page);
    }

    private static int gunzip(InputStream packed, byte[] page) throws IOException {
        try (InputStream in = new GZIPInputStream(packed, BUFFER_SIZE)) {
            // Reading past the end is what checks gzip's own checksum.
            return in.readNBytes(page, 0, page.length) + (in.read() < 0 ? 0 : 1);
        }
    }

    @Override
    public BytesInput compress(BytesInput page) throws IOException {
        return switch (this) {
            case SNAPPY -> compress(page, new SnappyCompressor());
            case ZSTD -> compress(page, new ZstdCompressor());
            case LZ4 -> compress(page, new Lz4Compressor());
            case GZIP -> gzip(page);
            case NONE -> page;
        };
    }

    private static BytesInput compress(BytesInput page, Compressor compressor) throws IOException {
        byte[] plain = bytesOf(page);
        byte[] packed = new byte[compressor.maxCompressedLength(plain.length)];
        return BytesInput.from(packed, 0, compressor.compress(plain, 0, plain.length, packed, 0, packed.length));
    }

    private static BytesInput gzip(BytesInput page) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed, BUFFER_SIZE)) {
            out.write(bytesOf(page));
        }
        return BytesInput.from(packed);
    }

    @SuppressWarnings("deprecation") // Its replacement is for buffers that must be released, and these are on the heap.
    private static byte[] bytesOf(BytesInput page) throws IOException {
        return page.toByteArray();
    }

    @Override
    public CompressionCodecName getCodecName() {
        return nameInFile;
    }

    @Override
    public void release() {}
}
