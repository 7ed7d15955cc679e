package dev.mochiquery.io.format;

import dev.mochiquery.io.Values;
import java.io.Closeable;
import java.io.IOException;

/** An open file's rows. */
public interface RowSource extends Closeable {
    /**
     * Puts every used field of the next row, and returns false if there is none. After a {@link BadRow}, the next call
     * goes on with the row that follows.
     */
    boolean next(Values row) throws IOException;

    /** Where the last call failed, such as "line 7" or "row 7", or empty if that is not known. */
    String position();
}
