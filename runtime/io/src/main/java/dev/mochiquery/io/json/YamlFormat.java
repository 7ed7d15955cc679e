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

/** A YAML list of maps. Any number of documents can be read, each a list of rows or one row. */
public final class YamlFormat implements Format {
    public YamlFormat() {}

    @Override
    public Set<String> names() {
        return Set.of("yaml", "yml");
    }

    @Override
    public RowSource read(Input input, Column rows, Options options) throws IOException {
        return new YamlSyntax().read(input.text(options), rows);
    }

    @Override
    public RowSink write(Output output, DataType rows, Options options) throws IOException {
        return new YamlSyntax().write(output.text(options), rows, options);
    }
}
