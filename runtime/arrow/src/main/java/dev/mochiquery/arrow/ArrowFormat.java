package dev.mochiquery.arrow;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.io.format.FixedPointFormat;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.LibraryLogging;
import dev.mochiquery.io.format.RowSink;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Saves Arrow's IPC file form, which is also Feather 2. Loads that and the stream form. */
public final class ArrowFormat implements FixedPointFormat {
    public ArrowFormat() {}

    @Override
    public Set<String> names() {
        return Set.of("arrow", "feather");
    }

    @Override
    public boolean compresses() {
        return true;
    }

    @Override
    public RowSource read(Input input, Column rows, Options options) throws IOException {
        LibraryLogging.startQuietly(LoggerFactory::getILoggerFactory);
        return ArrowSource.open(input, rows, options);
    }

    @Override
    public RowSink write(OutputStream out, DataType rows, Map<DataType, Digits> digits, Options options)
            throws IOException {
        LibraryLogging.startQuietly(LoggerFactory::getILoggerFactory);
        return ArrowSink.open(out, rows, digits, options);
    }
}
