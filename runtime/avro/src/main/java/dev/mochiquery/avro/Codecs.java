package dev.mochiquery.avro;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.avro.file.BZip2Codec;
import org.apache.avro.file.Codec;
import org.apache.avro.file.XZCodec;
import org.apache.avro.file.ZstandardCodec;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

/**
 * The codecs of Avro's specification. {@code CodecFactory} is avoided because it unpacks and loads Snappy's native
 * library whichever codec is wanted, which newer JVMs warn of. {@code DeflateCodec} is avoided because it
 * leaves its native memory to the garbage collector.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every block that comes here starts at the start of an array.
final class Codecs {
    private static final String NONE = "null";

    private Codecs() {}

    /** The name that a file's header gives it. */
    static String chosenBy(Options options) {
        String name = options.compressionAmong("none", "deflate", "snappy", "zstd", "bzip2", "xz")
                .orElse("none");
        return switch (name) {
            case "none" -> NONE;
            case "zstd" -> "zstandard";
            default -> name;
        };
    }

    static ByteBuffer compress(String name, ByteBuffer block) throws IOException {
        try {
            return switch (name) {
                case NONE -> block;
                case "deflate" -> deflate(block);
                case "snappy" -> toSnappy(block);
                default -> named(name).compress(block);
            };
        } catch (LinkageError | SnappyError unavailable) {
            throw cannotLoad(name, unavailable);
        }
    }

    static ByteBuffer decompress(String name, ByteBuffer block) {
        try {
            return switch (name) {
                case NONE -> block;
                case "deflate" -> inflate(block);
                case "snappy" -> fromSnappy(block);
                default -> named(name).decompress(block);
            };
        } catch (BadFile explained) {
            throw explained;
        } catch (IOException | RuntimeException damage) {
            throw new BadFile("its " + name + " data is damaged or too large: " + damage.getMessage(), damage);
        } catch (LinkageError | SnappyError unavailable) {
            throw cannotLoad(name, unavailable);
        }
    }

    private static Codec named(String name) {
        return switch (name) {
            case "zstandard" -> new ZstandardCodec(ZstandardCodec.DEFAULT_COMPRESSION, true, true);
            case "bzip2" -> new BZip2Codec();
            case "xz" -> new XZCodec(XZCodec.DEFAULT_COMPRESSION);
            default ->
                throw new BadFile("it is compressed with " + BadRow.quoted(name) + ", which is no codec of Avro's");
        };
    }

    private static ByteBuffer deflate(ByteBuffer plain) throws IOException {
        Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        try {
            return all(new DeflaterInputStream(streamOf(plain), deflater, plain.limit() + 1));
        } finally {
            deflater.end();
        }
    }

    private static ByteBuffer inflate(ByteBuffer packed) throws IOException {
        Inflater inflater = new Inflater(true);
        try {
            return all(new InflaterInputStream(streamOf(packed), inflater, packed.limit() + 1));
        } finally {
            inflater.end();
        }
    }

    private static InputStream streamOf(ByteBuffer block) {
        return new ByteArrayInputStream(block.array(), 0, block.limit());
    }

    private static ByteBuffer all(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(ContainerReader.MAX_SIZE + 1);
        return ByteBuffer.wrap(bytes, 0, ContainerReader.checkedSize(bytes.length));
    }

    private static ByteBuffer toSnappy(ByteBuffer plain) throws IOException {
        byte[] packed = new byte[Snappy.maxCompressedLength(plain.limit()) + Integer.BYTES];
        int size = Snappy.compress(plain.array(), 0, plain.limit(), packed, 0);
        return ByteBuffer.wrap(packed, 0, size + Integer.BYTES).putInt(size, checksum(plain));
    }

    private static ByteBuffer fromSnappy(ByteBuffer packed) throws IOException {
        int size = packed.limit() - Integer.BYTES;
        int expected = packed.getInt(size);
        byte[] plain = new byte[ContainerReader.checkedSize(Snappy.uncompressedLength(packed.array(), 0, size))];
        Snappy.uncompress(packed.array(), 0, size, plain, 0);
        if (checksum(ByteBuffer.wrap(plain)) != expected) {
            throw new IOException("the checksum is wrong");
        }
        return ByteBuffer.wrap(plain);
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes.duplicate());
        return (int) crc.getValue();
    }

    private static BadFile cannotLoad(String name, Error cause) {
        return new BadFile("the library for the codec " + name + " cannot be loaded: " + cause, cause);
    }
}
