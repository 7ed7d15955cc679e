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

/** One JSON object on each line. An array of objects can be read too. */
public final class JsonLinesFormat implements Format {
    public JsonLinesFormat() {}

    @Override
    public Set<String> names() {
        return Set.of("jsonl", "ndjson");
    }

    @Override
    public RowSource read(Input input, Column rows, Options options) throws IOException {
        return JsonSyntax.LINES.read(input.text(options), rows, options);
    }

    @Override
    public RowSink write(Output output, DataType rows, Options options) throws IOException {
        return JsonSyntax.LINES.write(output, rows, options);
    }
}
