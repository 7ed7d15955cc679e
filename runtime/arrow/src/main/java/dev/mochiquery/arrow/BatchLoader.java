package dev.mochiquery.arrow;

import static dev.mochiquery.io.format.BadFile.damaged;

import dev.mochiquery.io.format.BadFile;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.flatbuf.BodyCompression;
import org.apache.arrow.flatbuf.Buffer;
import org.apache.arrow.flatbuf.FieldNode;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.MetadataVersion;
import org.apache.arrow.flatbuf.RecordBatch;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.TypeLayout;
import org.apache.arrow.vector.compression.CompressionUtil;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.jspecify.annotations.Nullable;

/** Loads one batch into the vectors that are wanted, and neither reads nor unpacks the buffers of any others. */
final class BatchLoader {
    private final Messages messages;
    private final Memory memory;
    private final RecordBatch batch;
    private final boolean unionsHaveValidity;
    private int nodes;
    private int buffers;
    private int views;

    BatchLoader(Messages messages, Memory memory, Message message, RecordBatch batch) {
        this.messages = messages;
        this.memory = memory;
        this.batch = batch;
        unionsHaveValidity = message.version() < MetadataVersion.V5;
    }

    /** {@code fields} are all that the batch has, as {@link ArrowTypes#stored} gives them. Returns the number of rows. */
    int load(List<Field> fields, List<FieldVector> vectors) throws IOException {
        long rows = batch.length();
        if (rows != (int) rows || rows < 0) {
            throw damaged("a batch claims " + rows + " rows");
        }
        for (int i = 0; i < fields.size(); i++) {
            if (load(fields.get(i), vectorFor(fields, i, vectors)) != rows) {
                throw damaged("a column and its batch differ in length");
            }
        }
        if (nodes != batch.nodesLength() || buffers != batch.buffersLength()) {
            throw damaged("a batch does not match the schema");
        }
        return (int) rows;
    }

    /** A list's vector renames its child, and a record's may lack some. */
    private static @Nullable FieldVector vectorFor(List<Field> fields, int index, List<FieldVector> vectors) {
        if (vectors.size() == fields.size()) {
            return vectors.get(index);
        }
        for (FieldVector vector : vectors) {
            if (vector.getName().equals(fields.get(index).getName())) {
                return vector;
            }
        }
        return null;
    }

    private long load(Field field, @Nullable FieldVector vector) throws IOException {
        int first = buffers;
        buffers = Math.addExact(buffers, bufferCount(field.getType()));
        if (nodes >= batch.nodesLength() || buffers < first || buffers > batch.buffersLength()) {
            throw damaged("a batch does not match the schema");
        }
        FieldNode node = batch.nodes(nodes++);
        if (vector != null) {
            fill(vector, node, first);
        }
        List<Field> children = field.getChildren();
        List<FieldVector> parts = vector == null ? List.of() : vector.getChildrenFromFields();
        for (int i = 0; i < children.size(); i++) {
            load(children.get(i), vectorFor(children, i, parts));
        }
        return node.length();
    }

    private int bufferCount(ArrowType type) {
        return TypeLayout.getTypeBufferCount(type)
                + switch (type.getTypeID()) {
                    case Utf8View, BinaryView -> Math.toIntExact(batch.variadicBufferCounts(views++));
                    case Union -> unionsHaveValidity ? 1 : 0;
                    default -> 0;
                };
    }

    private void fill(FieldVector vector, FieldNode node, int first) throws IOException {
        if (node.length() < 0 || node.length() > Integer.MAX_VALUE) {
            throw damaged("a column claims " + node.length() + " values");
        }
        List<ArrowBuf> own = new ArrayList<>();
        try {
            for (int i = first; i < buffers; i++) {
                own.add(read(batch.buffers(i)));
            }
            vector.loadFieldBuffers(new ArrowFieldNode(node.length(), node.nullCount()), own);
        } finally {
            own.forEach(ArrowBuf::close);
        }
    }

    private ArrowBuf read(Buffer buffer) throws IOException {
        if (buffer.length() == 0) {
            return memory.allocator().getEmpty();
        }
        InputStream in = messages.body(buffer.offset(), buffer.length());
        BodyCompression compression = batch.compression();
        if (compression == null) {
            return memory.read(in, buffer.length());
        }
        long length = Long.reverseBytes(new DataInputStream(in).readLong());
        if (length == CompressionUtil.NO_COMPRESSION_LENGTH) {
            return memory.read(in, buffer.length() - Long.BYTES);
        }
        return length == 0 ? memory.allocator().getEmpty() : unpack(compression.codec(), in, length);
    }

    private ArrowBuf unpack(byte codec, InputStream packed, long length) throws IOException {
        ArrowBuf plain = null;
        try (InputStream in = Compression.unpacking(codec, packed)) {
            plain = memory.read(in, length);
            // Reading on to the end is what checks a checksum.
            if (in.read() >= 0) {
                throw damaged("a column is longer than it says");
            }
            plain.getReferenceManager().retain();
            return plain;
        } catch (EOFException cutShort) {
            throw cutShort;
        } catch (IOException failure) {
            throw new BadFile("its compressed data cannot be read: " + failure.getMessage(), failure);
        } finally {
            if (plain != null) {
                plain.close();
            }
        }
    }
}
