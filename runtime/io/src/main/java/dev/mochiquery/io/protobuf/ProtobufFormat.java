package dev.mochiquery.io.protobuf;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.MessageCodec;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Format;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSink;
import dev.mochiquery.io.format.RowSource;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Set;

/**
 * Messages that each follow their length, as {@code writeDelimitedTo} leaves them. The length is read here, because
 * {@code parseDelimitedFrom} takes a message that was cut short between two fields for a whole one.
 */
public final class ProtobufFormat implements Format {
    private static final int BUFFER_SIZE = 1 << 16;
    private static final int DIGIT_BITS = 7;
    private static final int HAS_MORE = 1 << DIGIT_BITS;
    private static final String TOO_LONG = "a message is longer than the limit of 16 MB";

    public ProtobufFormat() {}

    @Override
    public Set<String> names() {
        return Set.of("pb", "protobuf");
    }

    @Override
    public RowSource read(Input input, Column rows, Options options) throws IOException {
        return new Source(
                new BufferedInputStream(input.bytes(options), BUFFER_SIZE),
                rows.parts().get(0));
    }

    @Override
    public RowSink write(Output output, DataType rows, Options options) throws IOException {
        return new Sink<>(output.bytes(options), rows.fields().get(0).type().codec());
    }

    private static final class Source implements RowSource {
        private final InputStream in;
        private final Column message;
        private long count;

        Source(InputStream in, Column message) {
            this.in = in;
            this.message = message;
        }

        @Override
        public boolean next(Values row) throws IOException {
            int first = in.read();
            if (first < 0) {
                return false;
            }
            count++;
            byte[] bytes = new byte[length(first)];
            if (in.readNBytes(bytes, 0, bytes.length) < bytes.length) {
                throw new EOFException();
            }
            try {
                row.set(0, message.type().codec().parser().parse(bytes));
            } catch (IOException invalid) {
                throw new BadRow("", "this is no " + message.type().name() + ": " + invalid.getMessage());
            }
            return true;
        }

        private int length(int first) throws IOException {
            long length = first & (HAS_MORE - 1);
            int digit = first;
            for (int shift = DIGIT_BITS; digit >= HAS_MORE; shift += DIGIT_BITS) {
                digit = in.read();
                if (digit < 0) {
                    throw new EOFException();
                }
                length |= (long) (digit & (HAS_MORE - 1)) << shift;
                if (length > Limits.FIELD_SIZE || shift >= Integer.SIZE) {
                    throw new BadFile(TOO_LONG + ", or the messages do not each follow their length");
                }
            }
            return (int) length;
        }

        @Override
        public String position() {
            return "message " + count;
        }

        @Override
        public void close() {}
    }

    private record Sink<T>(OutputStream out, MessageCodec<T> codec) implements RowSink {
        @Override
        public void write(Values row) throws IOException {
            byte[] bytes = codec.writer().apply(row.get(0));
            if (bytes.length > Limits.FIELD_SIZE) {
                throw new BadRow("", TOO_LONG);
            }
            int rest = bytes.length;
            for (; rest >= HAS_MORE; rest >>>= DIGIT_BITS) {
                out.write(rest | HAS_MORE);
            }
            out.write(rest);
            out.write(bytes);
        }

        @Override
        public void finish() throws IOException {
            out.close();
        }

        @Override
        public void close() {}
    }
}
