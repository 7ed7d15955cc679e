package dev.mochiquery.avro;

import static dev.mochiquery.io.format.BadFile.damaged;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mochiquery.io.format.BadFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.avro.InvalidNumberEncodingException;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.jspecify.annotations.Nullable;

/**
 * A file's header and blocks. {@code DataFileStream} is not used because it takes a block that was cut short, and one
 * that has no rows, for the end of the file, and allocates whatever a damaged size says.
 */
final class ContainerReader {
    /** Some rows, unpacked. The bytes last until the next block is read. */
    record Block(long rows, ByteBuffer bytes) {}

    static final int MAX_SIZE = (int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 4);

    private final InputStream in;
    private final BinaryDecoder decoder;
    private final Map<String, String> header = new HashMap<>();
    private final byte[] marker = new byte[DataFileConstants.SYNC_SIZE];
    private byte[] buffer = new byte[0];

    ContainerReader(InputStream bytes) throws IOException {
        in = new BufferedInputStream(bytes);
        decoder = DecoderFactory.get().directBinaryDecoder(in, null);
        byte[] magic = in.readNBytes(DataFileConstants.MAGIC.length);
        if (!Arrays.equals(magic, DataFileConstants.MAGIC)) {
            throw new BadFile(magic.length == 0 ? "the file is empty" : "this is not an Avro container file");
        }
        for (long count = number(); count != 0; count = number()) {
            if (count < 0) {
                number();
            }
            for (long left = Math.abs(count); left > 0; left--) {
                header.put(text(), text());
            }
        }
        decoder.readFixed(marker);
    }

    Schema schema() {
        String json = header.get(DataFileConstants.SCHEMA);
        if (json == null) {
            throw damaged("its header has no schema");
        }
        try {
            // Other writers allow more names and defaults than Java's does, and neither matters for reading.
            return new Schema.Parser(NameValidator.NO_VALIDATION)
                    .setValidateDefaults(false)
                    .parse(json);
        } catch (RuntimeException invalid) {
            throw new BadFile("its schema is not valid: " + invalid.getMessage(), invalid);
        }
    }

    /** Null after the last. */
    @Nullable
    Block next() throws IOException {
        in.mark(1);
        if (in.read() < 0) {
            return null;
        }
        in.reset();
        long rows = number();
        ByteBuffer packed = bytes();
        byte[] end = new byte[marker.length];
        decoder.readFixed(end);
        if (rows < 0 || !Arrays.equals(end, marker)) {
            throw damaged("a block does not have its count of rows and its end marker");
        }
        return new Block(rows, Codecs.decompress(header.getOrDefault(DataFileConstants.CODEC, "null"), packed));
    }

    private long number() throws IOException {
        try {
            return decoder.readLong();
        } catch (InvalidNumberEncodingException invalid) {
            throw damaged("a size is not a number");
        }
    }

    private String text() throws IOException {
        return UTF_8.decode(bytes()).toString();
    }

    private ByteBuffer bytes() throws IOException {
        int size = checkedSize(number());
        if (size > buffer.length) {
            buffer = new byte[size];
        }
        decoder.readFixed(buffer, 0, size);
        return ByteBuffer.wrap(buffer, 0, size);
    }

    static int checkedSize(long size) {
        if (size < 0) {
            throw damaged("a size is negative");
        } else if (size > MAX_SIZE) {
            throw new BadFile("a block claims " + size + " bytes, and may have a quarter of the heap (-Xmx) up to 1 GB."
                    + " The file may be damaged");
        }
        return (int) size;
    }
}
