package dev.mochiquery.io.csv;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Format;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSink;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.util.Set;

/** Rows of cells. CSV and TSV differ only in the separator that is written, and that is tried first. */
public abstract class SeparatedFormat implements Format {
    /** An unquoted cell that is none in any column, as it is to PostgreSQL and MySQL. */
    static final String NONE = "\\N";

    private final String name;
    private final char usualSeparator;

    SeparatedFormat(String name, char usualSeparator) {
        this.name = name;
        this.usualSeparator = usualSeparator;
    }

    @Override
    public Set<String> names() {
        return Set.of(name);
    }

    @Override
    public RowSource read(Input input, Column rows, Options options) throws IOException {
        for (Column column : rows.parts()) {
            if (column.isUsed()) {
                requireFlat(column.name(), column.type());
            }
        }
        return new CsvSource(new Lookahead(input.text(options)), rows, options, usualSeparator);
    }

    @Override
    public RowSink write(Output output, DataType rows, Options options) throws IOException {
        if (rows.fields().isEmpty()) {
            throw new BadFile("a row with no fields would be a blank line. Use JSON (.json or .jsonl) for such rows");
        }
        for (Field field : rows.fields()) {
            requireFlat(field.name(), field.type());
        }
        return new CsvSink(output, rows.fields(), options, options.delimiter().orElse(usualSeparator));
    }

    private static void requireFlat(String column, DataType type) {
        if (type.kind().isNested()) {
            throw new BadFile("the column '" + column + "' is " + type.kind().description()
                    + ", which a cell cannot hold. Use JSON (.json or .jsonl) for nested values");
        }
    }

    /** Files that are named .csv. */
    public static final class Csv extends SeparatedFormat {
        public Csv() {
            super("csv", ',');
        }
    }

    /** Files that are named .tsv. They quote as CSV does, which is what spreadsheets write. */
    public static final class Tsv extends SeparatedFormat {
        public Tsv() {
            super("tsv", '\t');
        }
    }
}
