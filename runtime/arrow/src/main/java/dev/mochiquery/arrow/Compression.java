package dev.mochiquery.arrow;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.xxhash.XXHashFactory;
import org.apache.arrow.flatbuf.CompressionType;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.compression.AbstractCompressionCodec;
import org.apache.arrow.vector.compression.CompressionCodec;
import org.apache.arrow.vector.compression.CompressionUtil;
import org.apache.arrow.vector.compression.CompressionUtil.CodecType;
import org.apache.arrow.vector.compression.NoCompressionCodec;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;

/**
 * Arrow's two codecs, as streams. Its own LZ4 codec holds a whole buffer on the heap three times over, and compresses
 * with Commons Compress, which is far slower at that than lz4-java. But lz4-java cannot read the linked blocks that
 * pyarrow writes, so each does one direction.
 */
final class Compression extends AbstractCompressionCodec {
    private final CodecType type;
    private final Memory memory;

    private Compression(CodecType type, Memory memory) {
        this.type = type;
        this.memory = memory;
    }

    static CompressionCodec chosenBy(Options options, Memory memory) {
        return switch (options.compressionAmong("none", "lz4", "zstd").orElse("none")) {
            case "lz4" -> new Compression(CodecType.LZ4_FRAME, memory);
            case "zstd" -> new Compression(CodecType.ZSTD, memory);
            default -> NoCompressionCodec.INSTANCE;
        };
    }

    static InputStream unpacking(byte codec, InputStream in) throws IOException {
        try {
            return switch (codec) {
                case CompressionType.LZ4_FRAME -> new FramedLZ4CompressorInputStream(in);
                case CompressionType.ZSTD -> new ZstdInputStreamNoFinalizer(in, RecyclingBufferPool.INSTANCE);
                default -> throw BadFile.damaged("it names an unknown codec");
            };
        } catch (LinkageError unavailable) {
            throw cannotLoad(unavailable);
        }
    }

    private OutputStream packing(OutputStream out) throws IOException {
        try {
            return type == CodecType.ZSTD
                    ? new ZstdOutputStreamNoFinalizer(out, RecyclingBufferPool.INSTANCE).setChecksum(true)
                    : new LZ4FrameOutputStream(
                            out,
                            LZ4FrameOutputStream.BLOCKSIZE.SIZE_64KB,
                            -1,
                            LZ4Factory.safeInstance().fastCompressor(),
                            XXHashFactory.safeInstance().hash32(),
                            LZ4FrameOutputStream.FLG.Bits.BLOCK_INDEPENDENCE);
        } catch (LinkageError unavailable) {
            throw cannotLoad(unavailable);
        }
    }

    private static BadFile cannotLoad(LinkageError cause) {
        return new BadFile("the library for its compression cannot be loaded: " + cause, cause);
    }

    @Override
    protected ArrowBuf doCompress(BufferAllocator allocator, ArrowBuf plain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        packed.writeBytes(new byte[(int) CompressionUtil.SIZE_OF_UNCOMPRESSED_LENGTH]);
        try {
            try (OutputStream out = packing(packed)) {
                memory.write(plain, (bytes, count) -> out.write(bytes, 0, count));
            }
            return memory.read(new ByteArrayInputStream(packed.toByteArray()), packed.size());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    protected ArrowBuf doDecompress(BufferAllocator allocator, ArrowBuf packed) {
        throw new UnsupportedOperationException("buffers are unpacked as they are read");
    }

    @Override
    public CodecType getCodecType() {
        return type;
    }
}
