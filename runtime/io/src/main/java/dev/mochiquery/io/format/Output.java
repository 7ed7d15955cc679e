package dev.mochiquery.io.format;

import dev.mochiquery.io.Options;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@code save} writes. A format asks for it once, in the form that it needs, and closes that when it has
 * finished, which leaves a caller's stream open.
 */
public final class Output implements Closeable {
    private static final int BUFFER_SIZE = 1 << 16;

    private final Location location;
    private final Resources resources = new Resources();
    private @Nullable AtomicFile file;

    public Output(Object file) {
        location = new Location(file);
    }

    /** As a message shows it. */
    public String name() {
        return location.toString();
    }

    /** Empty for a stream. */
    public String fileName() {
        return location.fileName();
    }

    /** Buffered, and zipped if its name says so. */
    public OutputStream bytes(Options options) throws IOException {
        OutputStream kept = new KeptOpen(raw());
        return new BufferedOutputStream(location.isGzipped(options) ? zipped(kept) : kept, BUFFER_SIZE);
    }

    /** A failed save must free the compressor, but not end its data as if that were whole. */
    private OutputStream zipped(OutputStream out) throws IOException {
        return new GZIPOutputStream(out, BUFFER_SIZE) {
            {
                resources.add(def::end);
            }
        };
    }

    private OutputStream raw() throws IOException {
        if (location.target() instanceof OutputStream stream) {
            return stream;
        } else if (!location.isPath()) {
            throw new BadFile("this format is not text, so it needs an OutputStream and not a Writer");
        }
        Path path = location.path();
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            // A device or a pipe cannot be replaced, and a folder refuses this.
            return resources.add(Files.newOutputStream(path));
        }
        file = resources.add(new AtomicFile(path));
        return file.stream();
    }

    /** Whether a text format that can make UTF-8 itself may write {@link #bytes}. */
    public boolean takesUtf8(Options options) {
        return !(location.target() instanceof Writer) && options.charset().equals(StandardCharsets.UTF_8);
    }

    /** A character that the charset lacks is an error. */
    public Writer text(Options options) throws IOException {
        if (location.target() instanceof Writer writer) {
            return new FilterWriter(writer) {
                @Override
                public void close() throws IOException {
                    flush();
                }
            };
        }
        Charset charset = options.charset();
        if (!charset.canEncode()) {
            throw new BadFile("Java can read the charset " + charset + ", but not write it");
        }
        return new OutputStreamWriter(bytes(options), charset.newEncoder());
    }

    /** Puts a file in its place. */
    public void commit() throws IOException {
        if (file != null) {
            file.commit();
        }
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }

    private static final class KeptOpen extends FilterOutputStream {
        KeptOpen(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
