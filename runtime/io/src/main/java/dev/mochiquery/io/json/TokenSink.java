package dev.mochiquery.io.json;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.RowSink;
import java.io.IOException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;

/** Writes rows as tokens. */
final class TokenSink implements RowSink {
    private final JsonGenerator out;
    private final Syntax syntax;
    private final ValueWriter rows;
    private boolean isEmpty = true;

    TokenSink(JsonGenerator out, Syntax syntax, DataType rows, Options options) {
        this.out = out;
        this.syntax = syntax;
        this.rows = ValueWriter.ofRows(rows, syntax, options);
    }

    @Override
    public void write(Values row) throws IOException {
        try {
            syntax.startRow(out, isEmpty);
            isEmpty = false;
            rows.writeRow(out, row);
        } catch (JacksonException failure) {
            throw unwritable(failure);
        }
    }

    @Override
    public void finish() throws IOException {
        try {
            syntax.endRows(out, isEmpty);
            out.close();
        } catch (JacksonException failure) {
            throw unwritable(failure);
        }
    }

    private static BadFile unwritable(JacksonException failure) throws IOException {
        Problems.throwIfFromStream(failure);
        return new BadFile(failure.getOriginalMessage(), failure);
    }

    /** Closing the generator would end the list, and make a failed save look whole. It holds only memory. */
    @Override
    public void close() {}
}
