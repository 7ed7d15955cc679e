package dev.mochiquery.io.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV or TSV file. */
final class CsvSource implements RowSource {
    /** The library reads 8,192 characters at a time, and needs room for them beside the largest cell. */
    private static final int MAX_BUFFER = Limits.FIELD_SIZE + (1 << 14);

    private record Table(int firstLine, RowBinder binder, Iterator<Cells> rows) {}

    private final Lookahead text;
    private final Column rows;
    private final Options options;
    private final char usualSeparator;
    private @Nullable Table table;
    private String positionBeforeTable = "";

    CsvSource(Lookahead text, Column rows, Options options, char usualSeparator) {
        this.text = text;
        this.rows = rows;
        this.options = options;
        this.usualSeparator = usualSeparator;
    }

    @Override
    public boolean next(Values row) throws IOException {
        Table open = table != null ? table : findTable(row);
        try {
            if (!open.rows.hasNext()) {
                return false;
            } else if (open.rows.next().hasOversizedCell()) {
                throw oversized();
            }
        } catch (CsvParseException failure) {
            throw explained(failure);
        }
        open.binder.bind();
        return true;
    }

    /** The reader passes the same row each time. */
    private Table findTable(Values row) throws IOException {
        Layout layout;
        try {
            layout = new LayoutFinder(text, rows, options, usualSeparator).find();
        } catch (IOException unreadable) {
            positionBeforeTable = "line " + (text.linesSeen() + 1);
            throw unreadable;
        }
        text.skipTo(layout.firstLine());
        RowBinder binder = new RowBinder(layout, new FirstRows(text, layout), rows, options, row);
        CsvReader<Cells> reader = CsvReader.builder()
                .fieldSeparator(layout.separator())
                .trimWhitespacesAroundQuotes(layout.hasSpaceAfterSeparators())
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(MAX_BUFFER)
                .build(binder.cells(), text);
        table = new Table(layout.firstLine(), binder, reader.iterator());
        return table;
    }

    /** The library tells its failures apart only by their words, and wraps whatever else was thrown while it read. */
    private static RuntimeException explained(CsvParseException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure.getCause() instanceof RuntimeException fromCallersStream) {
            return fromCallersStream;
        } else if (failure.getCause() instanceof OutOfMemoryError) {
            return new BadFile(
                    "the memory ran out in this row. Perhaps a quote is opened and never closed", failure.getCause());
        } else if (failure.getCause() instanceof Error error) {
            throw error;
        } else if (message.startsWith("Unclosed")) {
            return new BadFile("a quote is opened in this row and never closed, or the file was cut short");
        } else if (message.startsWith("Unexpected character")) {
            return new BadFile("a cell in this row goes on after its closing quote. Either a quote is not closed, or"
                    + " one inside a cell is not doubled, as in \"a \"\"quoted\"\" word\"");
        }
        return message.startsWith("The maximum buffer size") ? oversized() : new BadFile(message, failure);
    }

    private static BadFile oversized() {
        return new BadFile("a cell in this row is over the limit of " + (Limits.FIELD_SIZE >> 20)
                + " MB. Perhaps a quote is opened and never closed");
    }

    @Override
    public String position() {
        return table == null
                ? positionBeforeTable
                : "line " + (table.firstLine + table.binder.cells().line());
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
