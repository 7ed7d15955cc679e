package dev.mochiquery.io.format;

import dev.mochiquery.io.Options;
import java.io.Closeable;
import java.io.File;
import java.io.FilterInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What a {@code load} reads. A format asks for it once, in the form that it needs. Closing it closes only what it opened. */
public final class Input implements Closeable {
    private static final int BUFFER_SIZE = 1 << 16;

    private final Location location;
    private final Resources resources = new Resources();

    public Input(Object file) {
        location = new Location(file);
    }

    /** As a message shows it. */
    public String name() {
        return isContent() ? BadRow.quoted(location) : location.toString();
    }

    /** Throws {@link BadFile} for a string that holds a file's text in place of its path. */
    public void refuseContent() {
        if (isContent()) {
            throw new BadFile("there is no such file. A string is a path: to load text, pass it in a StringReader");
        }
    }

    private boolean isContent() {
        return location.target() instanceof String text
                && (text.contains("\n") || text.startsWith("[") || text.startsWith("{"))
                && !new File(text).exists();
    }

    /** Empty for a stream. */
    public String fileName() {
        return location.fileName();
    }

    /** Its bytes, unzipped and not buffered. */
    public InputStream bytes(Options options) throws IOException {
        InputStream raw = location.isPath() ? resources.add(Files.newInputStream(location.path())) : callers();
        return location.isGzipped(options) ? resources.add(new WholeGzipStream(raw, BUFFER_SIZE)) : raw;
    }

    private InputStream callers() {
        if (!(location.target() instanceof InputStream stream)) {
            throw new BadFile("this format is not text, so it needs an InputStream and not a Reader");
        }
        return new FilterInputStream(stream) {
            @Override
            public void close() {}
        };
    }

    /** Its text, without a byte-order mark. Bytes that are not in the charset are an error. */
    public Reader text(Options options) throws IOException {
        Reader decoded = location.target() instanceof Reader reader
                ? new FilterReader(reader) {
                    @Override
                    public void close() {}
                }
                : decoded(bytes(options), options.charset());
        PushbackReader text = new PushbackReader(decoded);
        int first = text.read();
        if (first >= 0 && first != ByteOrderMark.CHARACTER) {
            text.unread(first);
        }
        return text;
    }

    private static Reader decoded(InputStream bytes, Charset charset) throws IOException {
        return new InputStreamReader(ByteOrderMark.checked(bytes, charset), charset.newDecoder());
    }

    /** Whether {@link #seekable} needs no copy. */
    public boolean isSeekable(Options options) {
        return isRegularFile() && !location.isGzipped(options);
    }

    private boolean isRegularFile() {
        return location.isPath() && Files.isRegularFile(location.path());
    }

    /** The same file, to be read apart from this and closed by the caller. Empty for a stream or a pipe. */
    public Optional<Input> again() {
        return isRegularFile() ? Optional.of(new Input(location.target())) : Optional.empty();
    }

    /** A regular file with its bytes, for a format that seeks. Anything else is first copied into a temporary one. */
    public Path seekable(Options options) throws IOException {
        if (isSeekable(options)) {
            return location.path();
        }
        InputStream bytes = bytes(options);
        Path copy = resources.temporaryFile();
        try (OutputStream out = Files.newOutputStream(copy)) {
            bytes.transferTo(out);
        }
        return copy;
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }
}
