package dev.mochiquery.io.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSink;
import dev.mochiquery.io.text.TextPrinter;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a CSV or TSV file. None is an empty cell, so empty text is quoted. */
final class CsvSink implements RowSink {
    private final List<Field> fields;
    private final TextCells textCells;
    private final TextPrinter[] printers;
    private final boolean[] isText;
    private final @Nullable String[] cells;
    private final boolean[] needsQuotes;
    private final CsvWriter writer;

    /** Without a header, only the first row tells a reader the separator, so any other in it must be in quotes. */
    private boolean isSeparatorInDoubt;

    CsvSink(Output output, List<Field> fields, Options options, char separator) throws IOException {
        if (SeparatedFormat.NONE.indexOf(separator) >= 0) {
            throw new BadFile("the option delimiter cannot be '" + separator + "', since a row of nones is written as "
                    + SeparatedFormat.NONE);
        }
        this.fields = fields;
        isSeparatorInDoubt = !options.hasHeader();
        textCells = new TextCells(options);
        printers = new TextPrinter[fields.size()];
        isText = new boolean[fields.size()];
        cells = new String[fields.size()];
        needsQuotes = new boolean[fields.size()];
        for (int i = 0; i < printers.length; i++) {
            Kind kind = fields.get(i).type().kind();
            printers[i] = TextPrinter.forCells(fields.get(i).type(), options, separator);
            isText[i] = TextCells.isText(kind);
        }
        writer = CsvWriter.builder()
                .fieldSeparator(separator)
                // The library quotes a row that starts with this character, and it must not be the separator.
                .commentCharacter(separator == '#' ? '!' : '#')
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(new Quotes())
                .build(output.text(options));
        if (options.hasHeader()) {
            for (int i = 0; i < cells.length; i++) {
                putText(i, fields.get(i).name());
            }
            writeCells();
        }
    }

    @Override
    public void write(Values row) {
        boolean hasValue = false;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = null;
            needsQuotes[i] = false;
            if (row.has(i)) {
                hasValue = true;
                put(row, i);
            }
        }
        if (!hasValue) {
            // Else it would be a blank row, which is no row.
            cells[0] = SeparatedFormat.NONE;
        }
        writeCells();
        isSeparatorInDoubt = false;
    }

    private void put(Values row, int index) {
        try {
            String text = printers[index].print(row, index);
            if (isText[index] && !TextCells.isOrdinary(text)) {
                putText(index, text);
            } else {
                cells[index] = text;
            }
        } catch (BadRow refused) {
            throw new BadRow(fields.get(index).name(), String.valueOf(refused.getMessage()));
        }
    }

    private void putText(int index, String text) {
        String cell = textCells.cellFor(text);
        cells[index] = cell;
        needsQuotes[index] = TextCells.needsQuotes(cell);
    }

    @SuppressWarnings("NullAway") // The library writes a null as an empty cell, but does not declare it.
    private void writeCells() {
        writer.writeRecord(cells);
    }

    @Override
    public void finish() throws IOException {
        writer.close();
    }

    @Override
    public void close() {
        // The output owns all that is open, and closing the writer would write what it has buffered.
    }

    /** Adds to the quotes that the library writes by itself, around separators, quotes and line ends. */
    private final class Quotes implements QuoteStrategy {
        @Override
        public boolean quoteEmpty(int line, int index) {
            return true;
        }

        @Override
        public boolean quoteValue(int line, int index, String value) {
            return needsQuotes[index]
                    || (isSeparatorInDoubt
                            && value.chars().anyMatch(each -> LayoutFinder.SEPARATORS.indexOf(each) >= 0));
        }
    }
}
