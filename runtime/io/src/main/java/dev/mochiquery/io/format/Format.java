package dev.mochiquery.io.format;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import java.io.IOException;
import java.util.Set;

/**
 * A file format, found as a service. It must be cheap to make, and load none of its library until it is used.
 *
 * <p>Whatever its library throws about a file leaves it as an {@link IOException}, a {@link BadFile} or a {@link
 * BadRow}. If opening fails, it closes what it made itself; the input and the output are closed by their owner.
 */
public interface Format {
    /** Its extensions, in lower case and without the dot, which are also what the option {@code format} takes. */
    Set<String> names();

    /** Whether it has codecs of its own, for the option {@code compression} to choose among. */
    default boolean compresses() {
        return false;
    }

    /** Throws no {@link BadRow}: what is wrong before the first row is wrong with the file. */
    RowSource read(Input input, Column rows, Options options) throws IOException;

    /** The fields of {@code rows} have the names that they are to have in the file. */
    RowSink write(Output output, DataType rows, Options options) throws IOException;
}
