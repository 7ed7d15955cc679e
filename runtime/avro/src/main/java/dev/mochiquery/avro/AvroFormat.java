package dev.mochiquery.avro;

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

/** Avro's container files. */
public final class AvroFormat implements FixedPointFormat {
    public AvroFormat() {}

    @Override
    public Set<String> names() {
        return Set.of("avro");
    }

    @Override
    public boolean compresses() {
        return true;
    }

    @Override
    public RowSource read(Input input, Column rows, Options options) throws IOException {
        LibraryLogging.startQuietly(LoggerFactory::getILoggerFactory);
        return new AvroSource(new ContainerReader(input.bytes(options)), rows);
    }

    @Override
    public RowSink write(OutputStream out, DataType rows, Map<DataType, Digits> digits, Options options)
            throws IOException {
        LibraryLogging.startQuietly(LoggerFactory::getILoggerFactory);
        return new AvroSink(out, rows, Schemas.of(rows, digits), Codecs.chosenBy(options));
    }
}
