package dev.mochiquery.io;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSink;
import dev.mochiquery.runtime.MochiQueryException;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The rows of one {@code save}. Closing it without a {@link #commit} leaves a file as it was. */
public final class RowWriter implements AutoCloseable {
    private final String site;
    private final Output output;
    private final Options options;
    private final DataType type;
    private final Values row;
    private @Nullable RowSink sink;
    private long count;

    /**
     * Nothing is opened before the first row, or the commit.
     *
     * @param file a {@code Path}, a {@code File}, a file's name, or an {@code OutputStream} or a {@code Writer}, which is
     *     flushed and left open
     * @param site where the query says this
     */
    public RowWriter(Object file, DataType type, Options options, String site) {
        this.site = site;
        this.type = type;
        this.options = options;
        output = new Output(file);
        row = new Values(type.fields().size(), site, 0);
    }

    /** Takes every field of each row in turn. */
    public Values row() {
        return row;
    }

    /** Writes what {@link #row} holds. */
    public void write() {
        try {
            sink().write(row);
            count++;
        } catch (BadRow bad) {
            throw Failures.of(site, output.name(), "row " + (count + 1), bad);
        } catch (IOException | UncheckedIOException | BadFile failure) {
            throw failure(failure);
        }
    }

    /** Puts the file in its place, and gives the number of rows. */
    public long commit() {
        try {
            sink().finish();
            output.commit();
            return count;
        } catch (IOException | UncheckedIOException | BadFile | BadRow failure) {
            throw failure(failure);
        }
    }

    private RowSink sink() throws IOException {
        if (sink == null) {
            options.requireDistinctColumns(type);
            Field[] renamed = type.fields().stream()
                    .map(field -> new Field(options.nameInFile(field.name()), field.type()))
                    .toArray(Field[]::new);
            sink = Formats.forFile(output.fileName(), type, options)
                    .write(output, DataType.record(type.name(), renamed), options);
        }
        return sink;
    }

    private MochiQueryException failure(Exception cause) {
        return Failures.of(site, output.name(), "", cause);
    }

    @Override
    @SuppressWarnings("try") // The resources are there to be closed.
    public void close() {
        try (output;
                RowSink opened = sink) {
            // Each is closed even if the other fails to.
        } catch (IOException | UncheckedIOException failure) {
            throw failure(failure);
        }
    }
}
