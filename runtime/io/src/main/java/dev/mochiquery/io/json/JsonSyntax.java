package dev.mochiquery.io.json;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSource;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Function;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.json.JsonWriteFeature;

/** JSON in its two layouts. Both are written with a row on each line, and each reads the other. */
enum JsonSyntax implements Syntax {
    ARRAY("[\n", ",\n", "\n]\n", "[]\n"),
    LINES("", "\n", "\n", "");

    private static final int PEEKED = 1 << 16;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(READ_LIMITS)
            .streamWriteConstraints(WRITE_LIMITS)
            // Python writes NaN and Infinity without quotes.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(JsonWriteFeature.ESCAPE_FORWARD_SLASHES)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .rootValueSeparator((String) null)
            .build();

    private final String opening;
    private final String separator;
    private final String closing;
    private final String noRows;

    JsonSyntax(String opening, String separator, String closing, String noRows) {
        this.opening = opening;
        this.separator = separator;
        this.closing = closing;
        this.noRows = noRows;
    }

    @Override
    public RowSource read(Input input, ValueReader rows, Options options) throws IOException {
        Reader text = input.text(options);
        // A factory keeps the keys that it has read, and a file's keys must not outlive its load.
        JsonFactory own = FACTORY.copy();
        Function<Reader, JsonParser> parser = source -> own.createParser(ObjectReadContext.empty(), source);
        if (!options.handlesErrors()) {
            return new TokenSource(parser.apply(text), this, rows);
        }
        BufferedReader buffered = new BufferedReader(text);
        return hasRowOnEachLine(firstLine(buffered))
                ? new LineSource(buffered, parser, rows)
                : new TokenSource(parser.apply(buffered), this, rows);
    }

    /** The start of the first line that is not blank, which is left to be read again. */
    private static String firstLine(BufferedReader text) throws IOException {
        text.mark(PEEKED);
        StringBuilder line = new StringBuilder();
        for (int count = 0; count < PEEKED; count++) {
            int next = text.read();
            if (next < 0 || (!line.isEmpty() && (next == '\n' || next == '\r'))) {
                break;
            } else if (!line.isEmpty() || !Character.isWhitespace(next)) {
                line.append((char) next);
            }
        }
        text.reset();
        return line.toString().strip();
    }

    private boolean hasRowOnEachLine(String firstLine) {
        return this == LINES
                ? !firstLine.startsWith("[") && !firstLine.equals("{")
                : firstLine.startsWith("{") && firstLine.endsWith("}");
    }

    @Override
    public JsonGenerator generator(Output output, Options options) throws IOException {
        return output.takesUtf8(options)
                ? FACTORY.createGenerator(ObjectWriteContext.empty(), output.bytes(options))
                : FACTORY.createGenerator(ObjectWriteContext.empty(), output.text(options));
    }

    @Override
    public String title() {
        return "JSON";
    }

    @Override
    public boolean mayBeEmpty() {
        return this == LINES;
    }

    @Override
    public void startRow(JsonGenerator out, boolean isFirst) {
        out.writeRaw(isFirst ? opening : separator);
    }

    @Override
    public void endRows(JsonGenerator out, boolean isEmpty) {
        out.writeRaw(isEmpty ? noRows : closing);
    }
}
