package dev.mochiquery.io.json;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Format;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSink;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.util.Set;

/** A CBOR array of maps. A sequence of maps can be read too. */
public final class CborFormat implements Format {
    public CborFormat() {}

    @Override
    public Set<String> names() {
        return Set.of("cbor");
    }

    @Override
    public RowSource read(Input input, Column rows, Options options) throws IOException {
        return new CborSyntax().read(input.bytes(options), rows);
    }

    @Override
    public RowSink write(Output output, DataType rows, Options options) throws IOException {
        return new CborSyntax().write(output.bytes(options), rows, options);
    }
}
