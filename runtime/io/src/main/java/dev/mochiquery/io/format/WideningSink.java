package dev.mochiquery.io.format;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rounds nothing, in constant memory. The first rows choose the digits, and a longer file is written to a temporary one,
 * so that it can be written again if a later row needs more.
 */
final class WideningSink implements RowSink {
    private static final int SAMPLE_ROWS = 4_096;
    private static final int BUFFER_SIZE = 1 << 16;

    private record Draft(Path file, RowSink sink, Resources resources) {}

    private final FixedPointFormat format;
    private final OutputStream out;
    private final DataType rows;
    private final DigitCount digits;
    private final Options options;
    private final List<Values> sample = new ArrayList<>();
    private final Resources resources = new Resources();
    private @Nullable Draft draft;

    WideningSink(FixedPointFormat format, OutputStream out, DataType rows, DigitCount digits, Options options) {
        this.format = format;
        this.out = out;
        this.rows = rows;
        this.digits = digits;
        this.options = options;
    }

    @Override
    public void write(Values row) throws IOException {
        boolean fits = digits.count(row);
        if (draft != null) {
            draft = fits ? draft : widened(draft);
            draft.sink().write(row);
            return;
        }
        sample.add(row.copy());
        if (sample.size() == SAMPLE_ROWS) {
            draft = newDraft();
            writeSample(draft.sink());
        }
    }

    private void writeSample(RowSink sink) throws IOException {
        for (int i = 0; i < sample.size(); i++) {
            writeEarlier(sink, sample.get(i), i + 1);
        }
        sample.clear();
    }

    /** A {@link BadRow} would be taken to be about the row that the query has reached by now. */
    private static void writeEarlier(RowSink sink, Values row, long number) throws IOException {
        try {
            sink.write(row);
        } catch (BadRow bad) {
            throw new BadFile("row " + number + ", column '" + bad.column() + "': " + bad.getMessage());
        }
    }

    private Draft newDraft() throws IOException {
        Resources own = resources.add(new Resources());
        Path file = own.temporaryFile();
        OutputStream bytes = new BufferedOutputStream(own.add(Files.newOutputStream(file)), BUFFER_SIZE);
        return new Draft(file, own.add(format.write(bytes, rows, digits.allow(), options)), own);
    }

    private Draft widened(Draft narrow) throws IOException {
        narrow.sink().finish();
        Draft wide = newDraft();
        Options plain = new Options();
        Values row = new Values(rows.fields().size());
        try (Input input = new Input(narrow.file());
                RowSource written = format.read(input, Column.ofRows(rows, plain), plain)) {
            for (long number = 1; written.next(row); number++) {
                writeEarlier(wide.sink(), row, number);
            }
        }
        narrow.resources().close();
        return wide;
    }

    @Override
    public void finish() throws IOException {
        if (draft == null) {
            RowSink sink = resources.add(format.write(out, rows, digits.allow(), options));
            writeSample(sink);
            sink.finish();
        } else {
            draft.sink().finish();
            Files.copy(draft.file(), out);
            out.close();
        }
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }
}
