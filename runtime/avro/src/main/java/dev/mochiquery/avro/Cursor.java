package dev.mochiquery.avro;

import static dev.mochiquery.io.format.BadFile.damaged;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;

/** A place in one block. It adds to Avro's decoder the checks that keep a damaged size from filling memory or stack. */
final class Cursor {
    /** Nulls and empty records take no bytes, so a block's size does not bound how many a row has. */
    private static final int MAX_EMPTY_ITEMS = 1 << 20;

    private byte[] bytes = new byte[0];
    private int end;
    private BinaryDecoder decoder = DecoderFactory.get().binaryDecoder(bytes, null);
    private int rowStart;
    private long itemsAllowed;
    private int depth;

    void open(ByteBuffer block) {
        bytes = block.array();
        end = block.arrayOffset() + block.limit();
        moveTo(block.arrayOffset() + block.position());
    }

    private void moveTo(int position) {
        decoder = DecoderFactory.get().binaryDecoder(bytes, position, end - position, decoder);
    }

    void startRow() throws IOException {
        int remaining = remaining();
        rowStart = end - remaining;
        itemsAllowed = (long) remaining + MAX_EMPTY_ITEMS;
        depth = 0;
    }

    void restartRow() throws IOException {
        moveTo(rowStart);
        startRow();
    }

    int remaining() throws IOException {
        return decoder.inputStream().available();
    }

    BinaryDecoder decoder() {
        return decoder;
    }

    /** The whole block. */
    byte[] bytes() {
        return bytes;
    }

    /** The length that precedes a string or bytes. */
    int length() throws IOException {
        long length = decoder.readLong();
        if (length < 0 || length > end) {
            throw damaged("a value has a length of " + length);
        }
        return (int) length;
    }

    /** Passes this many bytes, and gives their offset in {@link #bytes}. */
    int take(int length) throws IOException {
        int remaining = remaining();
        if (length > remaining) {
            throw new EOFException();
        }
        decoder.skipFixed(length);
        return end - remaining;
    }

    /** Which of a union's branches, or of an enum's symbols, follows. */
    int choice(int count) throws IOException {
        int index = decoder.readInt();
        if (index < 0 || index >= count) {
            throw damaged("a union or an enum has no choice " + index);
        }
        return index;
    }

    /** How many more items of an array or a map follow before this must be asked again. Zero ends it. */
    long items() throws IOException {
        long count = decoder.readLong();
        if (count < 0) {
            length();
            count = -count;
        }
        if (count < 0 || count > itemsAllowed) {
            throw damaged("a list or a map claims " + count + " items");
        }
        itemsAllowed -= count;
        return count;
    }

    void enter() {
        if (++depth > Limits.DEPTH) {
            throw new BadFile(Limits.TOO_DEEP);
        }
    }

    void leave() {
        depth--;
    }
}
