package dev.mochiquery.io.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Reads every member of a gzip file, or fails. The JDK's stream takes whatever goes wrong between two members for the
 * end of the file, and drops the rest.
 */
final class WholeGzipStream extends GZIPInputStream {
    private static final int TRAILER_SIZE = 8;

    private final Counted raw;

    /** How many raw bytes had been read when the inflater last got some. */
    private long handedOver;

    WholeGzipStream(InputStream in, int bufferSize) throws IOException {
        this(new Counted(in), bufferSize);
    }

    private WholeGzipStream(Counted raw, int bufferSize) throws IOException {
        super(raw, bufferSize);
        this.raw = raw;
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        handedOver = raw.count;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        boolean hadEnded = eos;
        int count = super.read(into, offset, length);
        if (raw.failure != null) {
            throw raw.failure;
        } else if (eos && !hadEnded && raw.count > handedOver - inf.getRemaining() + TRAILER_SIZE) {
            throw new ZipException("its last part is cut short, or is not gzip");
        }
        return count;
    }

    private static final class Counted extends InputStream {
        private final InputStream in;
        long count;

        @Nullable
        IOException failure;

        Counted(InputStream in) {
            this.in = in;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            try {
                int read = in.read(into, offset, length);
                count += Math.max(0, read);
                return read;
            } catch (IOException thrown) {
                failure = thrown;
                throw thrown;
            }
        }

        /** Java 17 looks for another member only if bytes are at hand just then (JDK-7036144). */
        @Override
        public int available() {
            return 1;
        }
    }
}
