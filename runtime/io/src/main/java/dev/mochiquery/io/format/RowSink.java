package dev.mochiquery.io.format;

import dev.mochiquery.io.Values;
import java.io.Closeable;
import java.io.IOException;

/** A file that is being written. Closing it frees what it holds, and before {@link #finish} writes nothing more. */
public interface RowSink extends Closeable {
    /** The row itself is used again, and what is nested in it is not. */
    void write(Values row) throws IOException;

    /** Writes the end of the file, and hands everything to the output. */
    void finish() throws IOException;
}
