package dev.mochiquery.io;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.RowSource;
import dev.mochiquery.runtime.MochiQueryException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows of one {@code load}, one at a time. */
public final class RowReader implements AutoCloseable {
    private final String site;
    private final Input input;
    private final Options options;
    private final DataType type;
    private final Values row;
    private @Nullable RowSource source;
    private boolean isClosed;

    /**
     * Nothing is opened before the first row is asked for.
     *
     * @param file a {@code Path}, a {@code File}, a file's name, or an {@code InputStream} or a {@code Reader}, which is
     *     left open
     * @param site where the query says this
     */
    public RowReader(Object file, DataType type, Options options, String site) {
        this.site = site;
        this.type = type;
        this.options = options;
        input = new Input(file);
        row = new Values(type.fields().size());
    }

    /** Holds each row in turn. */
    public Values row() {
        return row;
    }

    /** Returns false after the last row. */
    public boolean next() {
        while (true) {
            BadRow rejected;
            try {
                return (source != null ? source : open()).next(row);
            } catch (BadRow bad) {
                rejected = bad;
            } catch (IOException | UncheckedIOException | BadFile failure) {
                throw failure(failure);
            }
            Consumer<? super MochiQueryException> handler = options.onError();
            if (handler == null) {
                throw failure(rejected);
            }
            handler.accept(failure(rejected));
        }
    }

    private RowSource open() throws IOException {
        input.refuseContent();
        options.requireDistinctColumns(type);
        source = Formats.forFile(input.fileName(), type, options).read(input, Column.ofRows(type, options), options);
        return source;
    }

    private MochiQueryException failure(Exception cause) {
        return Failures.of(site, input.name(), source == null ? "" : source.position(), cause);
    }

    @Override
    @SuppressWarnings("try") // The resources are there to be closed.
    public void close() {
        if (!isClosed) {
            isClosed = true;
            try (input;
                    RowSource opened = source) {
                // Each is closed even if the other fails to.
            } catch (IOException | UncheckedIOException failure) {
                throw failure(failure);
            }
        }
    }
}
