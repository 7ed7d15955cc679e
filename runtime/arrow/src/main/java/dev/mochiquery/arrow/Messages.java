package dev.mochiquery.arrow;

import static dev.mochiquery.io.format.BadFile.damaged;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.format.Resources;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.arrow.flatbuf.Block;
import org.apache.arrow.flatbuf.Footer;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.jspecify.annotations.Nullable;

/**
 * The messages of either form of IPC, whose bodies are read only where they are asked for. Arrow's own readers read
 * and unpack every column, and leak memory if that fails.
 */
abstract class Messages {
    static final byte[] MAGIC = "ARROW1".getBytes(StandardCharsets.US_ASCII);

    private static final String NOT_ARROW = "this is not an Arrow IPC file or stream";

    final InputStream in;
    private final Section section = new Section();
    private long bodyLength;
    private long inBody;

    private Messages(InputStream in) {
        this.in = in;
    }

    static Messages open(Input input, Options options, Resources resources) throws IOException {
        if (input.isSeekable(options)) {
            return open(input.seekable(options), resources);
        }
        InputStream in = new BufferedInputStream(input.bytes(options));
        in.mark(MAGIC.length);
        boolean isFileForm = startsWithMagic(in);
        in.reset();
        return isFileForm
                ? open(resources.add(new Input(in)).seekable(new Options()), resources)
                : new StreamForm(in, false);
    }

    private static Messages open(Path file, Resources resources) throws IOException {
        SeekableByteChannel channel = resources.add(Files.newByteChannel(file));
        InputStream in = Channels.newInputStream(channel);
        boolean isFileForm = startsWithMagic(in);
        channel.position(0);
        return isFileForm ? new FileForm(in, channel) : new StreamForm(in, true);
    }

    private static boolean startsWithMagic(InputStream in) throws IOException {
        byte[] start = in.readNBytes(MAGIC.length);
        if (start.length == 0) {
            throw new BadFile("the file is empty");
        }
        return Arrays.equals(start, MAGIC);
    }

    /** Asked for once, before the first message. */
    abstract Schema schema() throws IOException;

    /** A batch of rows or of a dictionary, or null after the last. */
    abstract @Nullable Message next() throws IOException;

    void skip(long count) throws IOException {
        in.skipNBytes(count);
    }

    /** Some bytes of the current message's body, after those that were last asked for. */
    final InputStream body(long offset, long length) throws IOException {
        if (offset < inBody || length < 0 || length > bodyLength - offset) {
            throw damaged("a column lies outside its batch");
        }
        skip(offset - inBody);
        inBody = offset;
        section.end = offset + length;
        return section;
    }

    final void skipBody() throws IOException {
        body(bodyLength, 0);
    }

    /** Null at the mark that ends a stream, and where a writer left that out, as it may. */
    final @Nullable Message readMessage() throws IOException {
        int first = in.read();
        if (first < 0) {
            return null;
        }
        ByteBuffer rest = read(Integer.BYTES - 1);
        int length = first | Byte.toUnsignedInt(rest.get()) << Byte.SIZE | rest.getShort() << Short.SIZE;
        if (length == MessageSerializer.IPC_CONTINUATION_TOKEN) {
            length = read(Integer.BYTES).getInt();
        }
        if (length == 0) {
            return null;
        }
        Message message = Message.getRootAsMessage(read(length));
        bodyLength = message.bodyLength();
        inBody = 0;
        return message;
    }

    final ByteBuffer read(int length) throws IOException {
        if (length < 0 || length > Limits.FIELD_SIZE) {
            throw new BadFile(NOT_ARROW + ", or it is damaged: it claims " + length + " bytes of metadata");
        }
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private final class Section extends InputStream {
        long end;

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (inBody == end) {
                return length == 0 ? 0 : -1;
            }
            int count = in.read(into, offset, (int) Math.min(length, end - inBody));
            if (count < 0) {
                throw new EOFException();
            }
            inBody += count;
            return count;
        }
    }

    private static final class StreamForm extends Messages {
        private static final int SKIP_SIZE = 1 << 13;

        private final boolean canSeek;

        StreamForm(InputStream in, boolean canSeek) {
            super(in);
            this.canSeek = canSeek;
        }

        @Override
        Schema schema() throws IOException {
            Message first = readMessage();
            if (first == null || first.headerType() != MessageHeader.Schema) {
                throw new BadFile(NOT_ARROW);
            }
            return (Schema) first.header(new Schema());
        }

        @Override
        @Nullable
        Message next() throws IOException {
            skipBody();
            return readMessage();
        }

        /** The {@code skip} of a pipe throws, and that of a {@code FileInputStream} passes the end unnoticed. */
        @Override
        void skip(long count) throws IOException {
            if (canSeek) {
                super.skip(count);
                return;
            }
            for (long left = count; left > 0; left -= SKIP_SIZE) {
                read((int) Math.min(left, SKIP_SIZE));
            }
        }
    }

    /** Its footer says where each message is. Dictionaries come first, wherever they are. */
    private static final class FileForm extends Messages {
        private final SeekableByteChannel channel;
        private final Footer footer;
        private int count;

        FileForm(InputStream in, SeekableByteChannel channel) throws IOException {
            super(in);
            this.channel = channel;
            long footerEnd = channel.size() - MAGIC.length - Integer.BYTES;
            channel.position(Math.max(MAGIC.length, footerEnd));
            int length = read(Integer.BYTES).getInt();
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
                throw new EOFException();
            } else if (length <= 0 || length > footerEnd) {
                throw damaged("its footer does not fit in it");
            }
            channel.position(footerEnd - length);
            footer = Footer.getRootAsFooter(read(length));
        }

        @Override
        Schema schema() {
            return footer.schema();
        }

        @Override
        @Nullable
        Message next() throws IOException {
            int dictionaries = footer.dictionariesLength();
            if (count == dictionaries + footer.recordBatchesLength()) {
                return null;
            }
            Block block =
                    count < dictionaries ? footer.dictionaries(count) : footer.recordBatches(count - dictionaries);
            count++;
            channel.position(block.offset());
            Message message = readMessage();
            if (message == null || message.bodyLength() > channel.size()) {
                throw damaged("its footer names a batch that is not there");
            }
            return message;
        }
    }
}
